// tilefuzz doctor.

#include "fuzz/cli/Commands.h"
#include "fuzz/flags/CompilerFlags.h"
#include "fuzz/identity/KnownIssues.h"
#include "generators/entry/Generate.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "oracle/judge/Oracle.h"
#include "oracle/runner/Emulator.h"
#include "oracle/support/Installation.h"
#include "oracle/support/Text.h"

#include "fuzz/campaign/Lacks.h"
#include "fuzz/flags/MachineFlags.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace tilefuzz;

namespace {

class Doctor {
public:
  void checkKnownIssues();
  void checkLitTools();
  void checkRunner(const RunnerFlags &flags);
  void checkTarget(Target target);
  void checkCompiler(const CompilerFlags &flags);
  bool isHealthy() const { return healthy; }

private:
  static void say(StringRef status, const Twine &text) {
    outs() << formatv("{0,-8} {1}\n", status, text.str());
  }
  void fail(const Twine &text) {
    healthy = false;
    say("broken", text);
  }
  void probe();
  void describeTools(const OptProgram &opt, const BackendPrograms &backend);
  void trySample();

  std::unique_ptr<mlir::MLIRContext> context = createContext();
  OracleOptions options;
  bool healthy = true;
};

} // namespace

void Doctor::checkKnownIssues() {
  KnownIssues issues;
  std::string path = getInstalledPath("share/tilefuzz/known-issues.yaml");
  if (Error error = readKnownIssues(path, LLVM_VERSION_STRING, "", issues))
    fail(toString(std::move(error)) + "; install tilefuzz again");
  else
    say("ok", formatv("known issues: {0}, in {1}", issues.size(), path));
}

void Doctor::checkLitTools() {
  std::vector<StringRef> missing;
  for (StringRef tool : {"lit", "FileCheck", "not", "split-file", "mlir-opt",
                         "mlir-translate", "mlir-runner", "llc", "ld.lld"})
    if (!sys::fs::can_execute(getLlvmToolsFolder() + ("/" + tool)))
      missing.push_back(tool);
  if (missing.empty())
    say("ok", Twine("the tools that exported tests need are in ") +
                  getLlvmToolsFolder());
  else
    say("limited", "exported tests need " + join(missing, ", ") + " in " +
                       getLlvmToolsFolder() +
                       " (Debian: llvm-22-tools mlir-22-tools lld-22)");
}

void Doctor::probe() {
  Guest guest(Target::Sme, options.tools.runner);
  EmulatorProbe probe(guest, *context);
  std::string machine = guest.getRunner().describe().str();
  std::vector<std::string> unusable = probe.findUnusable();
  if (unusable.empty())
    say("ok", machine + " computes every outer product rightly");
  else
    say("limited",
        machine +
            " lacks these outer products or computes them wrongly, so "
            "cases with one are left out: " +
            join(unusable, ", ") +
            ". QEMU 10 has them right: ci/build fetches it where micromamba is "
            "installed, or name one with --qemu or $TILEFUZZ_QEMU");
  if (std::vector<std::string> lacks =
          findLackedFeatures(*options.tools.abilities);
      !lacks.empty())
    say("limited", machine + " lacks " + join(lacks, ", ") +
                       ", so campaigns leave out the targets that have those");
  if (!probe.zeroesInactiveColumnElements())
    say("limited", machine +
                       " does not zero the inactive elements of a "
                       "tile's column that it loads; a case that shows this is "
                       "unsupported");
}

void Doctor::checkRunner(const RunnerFlags &flags) {
  Tools &tools = options.tools;
  if (Error error = flags.connect(tools))
    return fail(toString(std::move(error)));
  const Abilities &abilities = *tools.abilities;
  if (tools.runner.kind == Runner::Kind::Emulator)
    say("ok", "QEMU " + tools.versions["qemu"] + " is " + tools.qemu);
  else
    say("ok",
        formatv("{0} has the streaming lengths [{1}] and the SVE lengths [{2}]",
                tools.runner.describe(), iterator_range(abilities.svls),
                iterator_range(abilities.vls)));
  probe();
  checkTarget(Target::Sme);
}

void Doctor::checkTarget(Target target) {
  GeneratorOptions generator;
  generator.target = target;
  Choices simplest = Choices::fromValues({});
  Case theCase = generateCase(*context, simplest, generator);
  theCase.machine.lengths.clear();
  StringRef where = "on the host";
  if (target == Target::Sme) {
    const Abilities &abilities = *options.tools.abilities;
    for (unsigned svl : abilities.svls)
      theCase.machine.lengths.push_back(
          {svl, abilities.vls.empty() ? svl : abilities.vls.front()});
    theCase.machine.features = abilities.vls.empty() ? "-sve" : "";
    where = options.tools.runner.kind == Runner::Kind::Emulator
                ? "under QEMU at every streaming length"
                : "at every streaming length";
  }
  Judgement judgement = Oracle(options).judge(theCase);
  if (judgement.verdict == Verdict::Pass)
    say("ok", "a generated case passes " + where);
  else
    fail("the simplest generated case does not pass " + where + ": " +
         getName(judgement.verdict) + ": " + judgement.message);
}

void Doctor::describeTools(const OptProgram &opt,
                           const BackendPrograms &backend) {
  for (const std::string &path :
       {opt.path, backend.translate, backend.optimizer, backend.llc})
    if (!path.empty())
      say("ok", path + " is of LLVM " + findVersion(path).value_or("unknown"));
  if (!backend.llc.empty() && backend.optimizer.empty())
    say("limited", sys::path::parent_path(backend.llc) +
                       " has no opt, so campaigns leave out LLVM's optimizer");
  if (opt.batching == Batching::None)
    say("limited", opt.path + " lacks the pass print-ir or --split-input-file, "
                              "so each case costs processes of its own");
  else if (opt.batching == Batching::SamePasses)
    say("limited", opt.path + " is a script, so only cases with the same "
                              "passes share a process");
  if (!opt.olderForms.empty())
    say("ok", "it gets an older form of: " + join(opt.olderForms, ", "));
}

void Doctor::trySample() {
  constexpr unsigned sampleSize = 10;
  GeneratorOptions generator;
  generator.target = options.tools.abilities ? Target::Sme : Target::Host;
  Oracle oracle(options);
  unsigned compared = 0;
  std::set<std::string> reasons;
  for (unsigned index = 0; index < sampleSize; ++index) {
    Choices choices = Choices::fromSeed(0, index);
    Case theCase = generateCase(*context, choices, generator);
    theCase.machine.cpu = theCase.machine.features =
        theCase.machine.llvmPasses = "";
    Judgement judgement = oracle.judge(theCase, JudgeOptions::quick());
    compared += wasCompared(judgement.verdict);
    if (!wasCompared(judgement.verdict))
      reasons.insert(toOneLine(judgement.message));
  }
  std::string outcome =
      formatv("with your compiler, {0} of {1} generated cases reach a verdict",
              compared, sampleSize);
  if (compared == 0)
    fail(outcome);
  else
    say("ok", outcome);
  for (const std::string &reason : reasons)
    say("limited", reason);
}

void Doctor::checkCompiler(const CompilerFlags &flags) {
  std::vector<std::string> given;
  if (Error error = flags.resolve(options, given))
    return fail(toString(std::move(error)));
  if (!options.tools.opt.path.empty()) {
    describeTools(options.tools.opt, options.tools.backend);
    trySample();
  }
  if (options.baseline)
    describeTools(options.baseline->opt, options.baseline->backend);
}

CommandResult tilefuzz::runDoctor(CommandLine &line) {
  RunnerFlags runner(line);
  CompilerFlags compiler(line);
  if (Error error = line.parse())
    return error;
  outs() << "tilefuzz " << getTilefuzzVersion()
         << ", LLVM " LLVM_VERSION_STRING "\n";
  Doctor doctor;
  doctor.checkKnownIssues();
  doctor.checkLitTools();
  doctor.checkTarget(Target::Host);
  doctor.checkRunner(runner);
  doctor.checkCompiler(compiler);
  if (!doctor.isHealthy())
    return createStringError("the environment is broken: see the lines above");
  return ExitStatus::NothingNew;
}
