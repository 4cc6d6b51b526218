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
  void checkEmulator(StringRef requested);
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
  void probe(Guest &guest);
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

void Doctor::probe(Guest &guest) {
  EmulatorProbe probe(guest, *context);
  std::vector<std::string> unusable;
  for (const OuterProduct &form : getOuterProducts())
    if (probe.check(form))
      unusable.push_back(form.name);
  if (unusable.empty())
    say("ok", "the emulator computes every outer product rightly");
  else
    say("limited",
        "the emulator lacks these outer products or computes them wrongly, so "
        "cases with one are unsupported: " +
            join(unusable, ", ") +
            ". QEMU 10 has them right: ci/build fetches it where micromamba is "
            "installed, or name one with --qemu or $TILEFUZZ_QEMU");
  if (!probe.zeroesInactiveColumnElements())
    say("limited", "the emulator does not zero the inactive elements of a "
                   "tile's column that it loads; a case that shows this is "
                   "unsupported");
}

void Doctor::checkEmulator(StringRef requested) {
  Expected<Emulator> emulator = findEmulator(requested);
  if (!emulator)
    return fail(toString(emulator.takeError()));
  Guest guest(Target::Sme, emulator->path);
  if (std::optional<Failure> failure = guest.start())
    return fail(failure->message + "; SME needs qemu-aarch64 7.2 or later");
  say("ok", "QEMU " + emulator->version + " is " + emulator->path);
  options.tools.qemu = emulator->path;
  probe(guest);
  checkTarget(Target::Sme);
}

void Doctor::checkTarget(Target target) {
  GeneratorOptions generator;
  generator.target = target;
  Choices simplest = Choices::fromValues({});
  Case theCase = generateCase(*context, simplest, generator);
  theCase.machine.lengths.clear();
  Judgement judgement = Oracle(options).judge(theCase);
  StringRef where = target == Target::Sme
                        ? "under QEMU at every streaming length"
                        : "on the host";
  if (judgement.verdict == Verdict::Pass)
    say("ok", "a generated case passes " + where);
  else
    fail("the simplest generated case does not pass " + where + ": " +
         getName(judgement.verdict) + ": " + judgement.message);
}

void Doctor::describeTools(const OptProgram &opt,
                           const BackendPrograms &backend) {
  for (const std::string &path : {opt.path, backend.translate, backend.llc})
    if (!path.empty())
      say("ok", path + " is of LLVM " + findVersion(path).value_or("unknown"));
  if (StringRef folder = sys::path::parent_path(backend.llc);
      !folder.empty() && !sys::fs::can_execute(folder + "/opt"))
    say("limited", folder + " has no opt, which is needed only to optimize "
                            "LLVM IR");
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
  generator.target = options.tools.qemu.empty() ? Target::Host : Target::Sme;
  Oracle oracle(options);
  unsigned compared = 0;
  std::set<std::string> reasons;
  for (unsigned index = 0; index < sampleSize; ++index) {
    Choices choices = Choices::fromSeed(0, index);
    Judgement judgement = oracle.judge(
        generateCase(*context, choices, generator), JudgeOptions::quick());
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
  cl::opt<std::string> qemu("qemu", line.sub(), cl::value_desc("PROGRAM"),
                            cl::desc("The emulator"));
  CompilerFlags compiler(line);
  if (Error error = line.parse())
    return error;
  outs() << "tilefuzz " << getTilefuzzVersion()
         << ", LLVM " LLVM_VERSION_STRING "\n";
  Doctor doctor;
  doctor.checkKnownIssues();
  doctor.checkLitTools();
  doctor.checkTarget(Target::Host);
  doctor.checkEmulator(qemu);
  doctor.checkCompiler(compiler);
  if (!doctor.isHealthy())
    return createStringError("the environment is broken: see the lines above");
  return ExitStatus::NothingNew;
}
