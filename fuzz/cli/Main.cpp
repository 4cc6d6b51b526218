// tilefuzz: finds the command and runs it.

#include "fuzz/cli/Commands.h"
#include "oracle/support/Installation.h"
#include "oracle/support/WorkerPool.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <csignal>

using namespace llvm;
using namespace tilefuzz;

namespace {

struct Command {
  StringRef name;
  StringRef description;
  StringRef example;
  CommandResult (*run)(CommandLine &);
};

constexpr std::array commands{
    Command{"run", "Run a campaign of generated cases",
            "tilefuzz run --seed 1 --cases 1000 --out results", runRun},
    Command{"gen", "Print one case of a campaign",
            "tilefuzz gen --seed 1 --index 7", runGen},
    Command{"check", "Judge saved cases, your own kernels or a folder of tests",
            "tilefuzz check kernel.mlir --pipeline canonicalize", runCheck},
    Command{"diff", "Judge a transformation that was made elsewhere",
            "tilefuzz diff before.mlir after.mlir", runDiff},
    Command{"repro", "Replay a token, a finding's folder or a case file",
            "tilefuzz repro results/findings/mismatch-1a2b3c4d --keep steps",
            runRepro},
    Command{"reduce", "Make a failing case small",
            "tilefuzz reduce case.mlir -o reduced.mlir", runReduce},
    Command{"to-lit", "Write a case as a lit test",
            "tilefuzz to-lit reduced.mlir -o tests/regressions", runToLit},
    Command{"known", "Say which known issues still fail",
            "tilefuzz known my-issues.yaml", runKnown},
    Command{"merge", "Join campaigns into one, with one report",
            "tilefuzz merge shard-0 shard-1 --out results", runMerge},
    Command{"doctor", "Check the toolchain and the emulator", "tilefuzz doctor",
            runDoctor}};

} // namespace

static void printOverview(raw_ostream &stream) {
  stream
      << "tilefuzz finds wrong code in MLIR's structured code generation.\n\n"
         "USAGE: tilefuzz COMMAND [options]\n\n";
  for (const Command &command : commands)
    stream << formatv("  {0,-7} {1}\n            {2}\n", command.name,
                      command.description, command.example);
  stream << "\n'tilefuzz COMMAND --help' lists the options of a command.\n"
            "Exit status: 0, nothing new; 1, a new finding; 2, bad usage or "
            "input,\na broken environment, or nothing compared.\n";
}

static CommandResult dispatch(std::vector<const char *> arguments) {
  if (arguments.size() < 2) {
    printOverview(errs());
    return ExitStatus::Trouble;
  }
  StringRef name = arguments[1];
  if (is_contained({"--help", "-help", "-h", "help"}, name)) {
    printOverview(outs());
    return ExitStatus::NothingNew;
  }
  if (is_contained({"--version", "-version"}, name)) {
    outs() << "tilefuzz " << getTilefuzzVersion()
           << " (LLVM " LLVM_VERSION_STRING ")\n";
    return ExitStatus::NothingNew;
  }
  for (const Command &command : commands) {
    if (command.name != name)
      continue;
    std::string example = formatv("\nEXAMPLE:\n  {0}\n", command.example);
    cl::extrahelp help(example);
    CommandLine line(command.name, command.description, arguments);
    return command.run(line);
  }
  return createStringError("unknown command '" + name +
                           "'. See 'tilefuzz --help'.");
}

int main(int argc, const char **argv) {
  std::ignore = sys::Process::FixupStandardFileDescriptors();
  // Past a limit on file size, a write should fail as it does on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  adoptOrphans();
  CommandResult status = dispatch({argv, argv + argc});
  reapOrphans();
  outs().flush();
  if (status && outs().has_error())
    status = createStringError("cannot write the output: " +
                               outs().error().message());
  outs().clear_error();
  ExitStatus result = status ? *status : ExitStatus::Trouble;
  if (!status)
    report("error", toString(status.takeError()));
  // LLVM would turn an unwritable standard error into status 1.
  errs().clear_error();
  return static_cast<int>(result);
}
