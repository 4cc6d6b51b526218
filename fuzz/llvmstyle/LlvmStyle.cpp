// Chooses the form of the test. As for our own style, each form is run with
// lit. A test of wrong code must also pass once the blamed step is taken out of
// it, which shows that a fix can make it pass.

#include "fuzz/llvmstyle/LlvmStyle.h"

#include "fuzz/export/BugReport.h"
#include "fuzz/export/Calls.h"
#include "fuzz/export/Reasons.h"
#include "fuzz/export/StandIns.h"
#include "fuzz/export/TestWriter.h"
#include "fuzz/llvmstyle/BackendIr.h"
#include "fuzz/llvmstyle/IrChecks.h"
#include "fuzz/llvmstyle/MainFunction.h"
#include "fuzz/llvmstyle/Scripts.h"
#include "fuzz/llvmstyle/TestText.h"
#include "oracle/case/Pipelines.h"
#include "oracle/runner/IllegalInstruction.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

#include "oracle/compiler/Backend.h"
#include <cmath>

using namespace mlir;
using namespace tilefuzz;

static constexpr StringLiteral checkCommand = "FileCheck %s";
static constexpr StringLiteral rejectCommand =
    "not FileCheck %s --check-prefix=WRONG";

namespace {

class FormChooser {
public:
  FormChooser(const JudgedCase &judged, Oracle &oracle);

  std::optional<LitTest> choose();
  /// Stands for the `mlir-opt` and the plugins that the case was judged with.
  const std::string &getOptCommand() const { return opt; }

private:
  /// A test that runs the steps, or with `false`, the same test without them.
  using Form = function_ref<LitTest(bool runsSteps)>;

  bool behaves(LitTest &test, bool checksOutput) const;
  std::optional<LitTest> tryForm(Form form, bool needsControl = true) const;
  std::string runSteps(ArrayRef<Step> steps) const;
  std::optional<LitTest> tryCompiling() const;
  std::optional<LitTest> tryCheckingIr(const IrChecks &checks,
                                       StringRef checker) const;
  std::optional<LitTest> tryExecuting(Target target,
                                      const MainOptions &mainOptions,
                                      bool needsControl);
  std::optional<LitTest> tryIntegration();
  std::optional<LitTest> tryMlir();
  std::optional<LitTest> tryLlc();

  const JudgedCase &judged;
  const Case &theCase;
  const Judgement &judgement;
  Oracle &oracle;
  TestPlan plan;
  LitTest blank;
  std::string opt;
  /// Goes before the command that hangs.
  std::string limit;
  /// A pass that runs on an interface cannot be given as a flag.
  bool usesFlags = true;
  std::vector<Lengths> lengths;
  std::vector<CheckedCall> calls;
};

} // namespace

static bool failsWhileCompiling(const Judgement &judgement) {
  Stage stage = judgement.symptom.stage;
  return isFinding(judgement.verdict) &&
         (stage == Stage::Passes || stage == Stage::Backend);
}

static bool blamesBackend(const Judgement &judgement) {
  return judgement.blame && judgement.blame->isInLlvm();
}

static std::string describeDefect(const JudgedCase &judged) {
  Judgement judgement = judged.judgement;
  // A test outlasts the names of the classes in the compiler.
  if (judgement.blame)
    judgement.blame->pattern.reset();
  if (!isFinding(judgement.verdict))
    return "The result of @" + judged.theCase.entry + " must not change.";
  std::string title = getTitle(judgement);
  title = replaceAll(title, backendStep, "the backend");
  if (blamesBackend(judgement) ||
      (judgement.blame && judgement.blame->lastStep))
    title[0] = llvm::toUpper(title[0]);
  if (failsWhileCompiling(judgement) && judgement.verdict != Verdict::InvalidIr)
    return title + ".";
  StringRef detail = StringRef(judgement.message).split("; ").first;
  detail.consume_front("the IR fails the verifier: ");
  return title + ": " +
         replaceMatches(detail.str(), "([^ ]+:[0-9]+:[0-9]+: )", "") + ".";
}

FormChooser::FormChooser(const JudgedCase &judged, Oracle &oracle)
    : judged(judged), theCase(judged.theCase), judgement(judged.judgement),
      oracle(oracle) {
  const OracleOptions &options = oracle.getOptions();
  bool hangs = judgement.verdict == Verdict::Timeout;
  plan = planTest(theCase, oracle, options.timeout * (hangs ? 1 : 10));
  TestWriter writer(theCase, plan.steps, options, {});
  opt = writer.getOptCommand();
  blank.pathFiles = writer.getPathFiles();
  blank.description = {describeDefect(judged)};
  blank.repeats =
      judgement.flaky && judgement.verdict == Verdict::CompilerCrash;
  if (hangs) {
    limit = llvm::formatv(
        "timeout --foreground -s KILL {0} ",
        unsigned(std::ceil(std::clamp(options.timeout, 5., 1e6))));
    blank.conditions = {"UNSUPPORTED: system-windows"};
  }
  if (plan.finished && !failsWhileCompiling(judgement)) {
    lengths = getCandidateLengths(theCase, judgement, plan);
    calls = prepareCalls(theCase, judgement, lengths.front(), oracle);
  }
}

bool FormChooser::behaves(LitTest &test, bool checksOutput) const {
  TestRun run = runTest(test, oracle.getOptions());
  if (run.passed())
    return !isFinding(judgement.verdict) || judgement.flaky;
  if (run.failed())
    test.reasons = findReasons(run, judgement, checksOutput);
  return !test.reasons.empty();
}

std::optional<LitTest> FormChooser::tryForm(Form form,
                                            bool needsControl) const {
  LitTest test = form(true);
  if (!behaves(test, /*checksOutput=*/true) ||
      (needsControl && !runTest(form(false), oracle.getOptions()).passed()))
    return std::nullopt;
  return test;
}

std::string FormChooser::runSteps(ArrayRef<Step> steps) const {
  return opt + " %s" + spellSteps(steps, usesFlags);
}

/// For a crash, a hang or invalid IR.
std::optional<LitTest> FormChooser::tryCompiling() const {
  Schedule steps =
      plan.finished ? getStepsThroughBlame(judged, plan) : plan.steps;
  bool generatesCode = judgement.symptom.stage == Stage::Backend;
  if (generatesCode)
    for (const std::string &pass :
         plan.getLowerings(theCase.machine.target).exact)
      steps.push_back(Step::passes(pass));
  OwningOpRef<ModuleOp> file = theCase.program.get().clone();
  if (failed(makeSelfContained(*file, steps, generatesCode)))
    return std::nullopt;
  LitTest test = blank;
  Pipe pipe{limit + runSteps(steps)};
  std::string check = getLabelCheck(*file, theCase.entry);
  if (generatesCode) {
    pipe.emplace_back("mlir-translate --mlir-to-llvmir");
    pipe.push_back(
        limit + "llc " +
        joinForLit(getLlcFlags(getCompiledMachine(
            theCase.machine, theCase.machine.target, judgement.coverage))));
    check = "CHECK: ,@function";
  }
  pipe.push_back(checkCommand.str());
  test.commands = {pipe};
  test.body = printTestBody(*file, {check}, {});
  return behaves(test, /*checksOutput=*/false) ? std::optional(test)
                                               : std::nullopt;
}

std::optional<LitTest> FormChooser::tryCheckingIr(const IrChecks &checks,
                                                  StringRef checker) const {
  Schedule steps = plan.steps;
  OwningOpRef<ModuleOp> file = theCase.program.get().clone();
  if (failed(makeSelfContained(*file, steps, /*erasesScripts=*/false)))
    return std::nullopt;
  return tryForm([&](bool runsSteps) {
    LitTest test = blank;
    test.commands = {
        {runSteps(runsSteps ? steps : Schedule()) +
             (checks.needsLocalScope ? " -mlir-print-local-scope" : ""),
         checker.str()}};
    test.body = printTestBody(*file, checks.lines, {});
    return test;
  });
}

std::optional<LitTest> FormChooser::tryExecuting(Target target,
                                                 const MainOptions &mainOptions,
                                                 bool needsControl) {
  Case whole = theCase.clone();
  std::vector<std::string> patterns =
      addMain(*whole.program, judged, calls.front(), mainOptions);
  TestPlan wholePlan =
      planTest(whole, oracle, 10 * oracle.getOptions().timeout);
  if (!wholePlan.finished)
    return std::nullopt;
  std::vector<Schedule> lowerings =
      getTestLowerings(wholePlan.getLowerings(target), target);
  // What the backend gets wrong depends on all the steps before it.
  if (blamesBackend(judgement))
    lowerings.erase(lowerings.begin());
  // An access out of bounds need not change a value.
  if (judgement.verdict == Verdict::MemoryError && needsControl) {
    lowerings.push_back(lowerings.back());
    lowerings.back().insert(lowerings.back().begin(),
                            Step::passes("generate-runtime-verification"));
  }
  for (const Schedule &lowering : lowerings) {
    Schedule steps = plan.steps;
    llvm::append_range(steps, lowering);
    OwningOpRef<ModuleOp> file = whole.program->clone();
    if (failed(makeSelfContained(*file, steps, /*erasesScripts=*/true)))
      continue;
    auto form = [&](bool runsSteps) {
      LitTest test = blank;
      test.executes = true;
      if (mainOptions.lengths)
        test.conditions.emplace_back("REQUIRES: arm-emulator");
      size_t count = plan.steps.size();
      test.commands = {
          {runSteps(ArrayRef(steps).take_front(runsSteps ? count : 0)),
           "mlir-opt" + spellSteps(ArrayRef(steps).drop_front(count), true),
           limit +
               getRunnerCommand(theCase.machine, target, judgement.coverage),
           checkCommand.str()}};
      if (Pipe &pipe = test.commands[0]; count == 0) {
        pipe.erase(pipe.begin());
        pipe[0].insert(StringRef("mlir-opt").size(), " %s");
      }
      test.body = printTestBody(*file, {}, patterns);
      return test;
    };
    if (std::optional<LitTest> test = tryForm(form, needsControl))
      return test;
  }
  return std::nullopt;
}

std::optional<LitTest> FormChooser::tryIntegration() {
  if (calls.empty() || judgement.verdict == Verdict::Race ||
      judgement.cause == "leak")
    return std::nullopt;
  bool hasFloats =
      llvm::any_of(calls[0].expected.outputs,
                   [](const Array &each) { return isFloat(each.type); });
  // Six digits may hide a wrong value, or show the rounding of a right one.
  bool isInexact = calls[0].expected.rtol > 0;
  for (const Array &output : calls[0].expected.outputs)
    isInexact |= llvm::any_of(output.freedom,
                              [](Freedom each) { return each.error > 0; });
  std::vector<bool> comparisons{hasFloats && isInexact};
  if (hasFloats && judgement.verdict == Verdict::Mismatch)
    comparisons.push_back(!comparisons[0]);
  // If the lowering has the defect too, no test passes without the steps.
  Case plain = theCase.clone();
  plain.schedule.emplace();
  plain.inputs = calls.front().expected.inputs;
  bool needsControl =
      isFinding(judgement.verdict) && !blamesBackend(judgement) &&
      !isFinding(oracle.judge(plain, JudgeOptions::quick()).verdict);
  for (Target target : {Target::Host, Target::Sme}) {
    if (target == Target::Host ? plan.isScalable
                               : theCase.machine.target == Target::Host)
      continue;
    for (bool compares : comparisons) {
      MainOptions mainOptions{compares};
      mainOptions.copiesTensors = !needsControl && isFinding(judgement.verdict);
      if (plan.isScalable)
        mainOptions.lengths = lengths.front();
      // LLVM's pipeline leaves some scalable code outside streaming mode.
      if (plan.isScalable && !blamesBackend(judgement))
        mainOptions.lengths->vl = mainOptions.lengths->svl;
      if (std::optional<LitTest> test =
              tryExecuting(target, mainOptions, needsControl))
        return test;
    }
  }
  return std::nullopt;
}

std::optional<LitTest> FormChooser::tryMlir() {
  if (failsWhileCompiling(judgement))
    return tryCompiling();
  // The IR shows the fault only if one step, of all that run, is to blame.
  const std::optional<Blame> &blame = judgement.blame;
  OwningOpRef<ModuleOp> after;
  if (blame && !blame->lastStep && !blamesBackend(judgement) &&
      plan.steps.size() == 1)
    after = applySteps(theCase, plan.steps, oracle);
  if (after)
    if (std::optional<IrChecks> checks =
            findIrChecks(*theCase.program, *after, theCase.entry)) {
      checks->lines.insert(checks->lines.begin(),
                           getLabelCheck(*theCase.program, theCase.entry));
      if (std::optional<LitTest> test = tryCheckingIr(*checks, checkCommand))
        return test;
    }
  if (std::optional<LitTest> test = tryIntegration())
    return test;
  Operation *function = after ? after->lookupSymbol(theCase.entry) : nullptr;
  if (!function)
    return std::nullopt;
  return tryCheckingIr({describeWrongCode(printLocally(function)), true},
                       rejectCommand);
}

std::optional<LitTest> FormChooser::tryLlc() {
  BackendIr backend(judged, plan, oracle);
  auto tryIr = [&](const std::string &ir, ArrayRef<std::string> checks,
                   StringRef flags,
                   StringRef checker) -> std::optional<LitTest> {
    LitTest test = blank;
    test.isLlvmIr = true;
    Pipe pipe{"llc " + joinForLit(backend.getFlags()) + flags.str(),
              checker.str()};
    if (!backend.getOptFlags().empty())
      pipe.insert(pipe.begin(), "opt " + joinForLit(backend.getOptFlags()));
    pipe[0] = (failsWhileCompiling(judgement) ? limit : "") + pipe[0] + " < %s";
    test.commands = {pipe};
    test.body = printLlvmIrBody(ir, checks);
    if (ir.empty() || !behaves(test, !failsWhileCompiling(judgement)))
      return std::nullopt;
    return test;
  };
  if (failsWhileCompiling(judgement)) {
    std::string check = "CHECK: ,@function";
    std::optional<LitTest> whole =
        tryIr(backend.getOriginal(), check, "", checkCommand);
    if (!whole || whole->reasons.empty())
      return whole;
    std::optional<LitTest> small = tryIr(
        backend.reduceCrash(StringRef(whole->reasons[0]).split(": ").second),
        check, "", checkCommand);
    return small ? small : whole;
  }
  if (StringRef(judgement.cause).starts_with(streamingViolationCause)) {
    // "the kernel got SIGILL at 'fcvtxn s0, d0', which ..."
    std::string instruction = replaceMatches(
        StringRef(judgement.message).split('\'').second.split('\'').first.str(),
        "([ {[][bhsdqvwxzp])[0-9]+", "\\1@");
    if (std::optional<LitTest> test =
            tryIr(backend.reduceInstruction(replaceAll(
                      llvm::Regex::escape(instruction), "@", "[0-9]+")),
                  {"CHECK: " + backend.getStreamingStart().str(),
                   "CHECK-NOT: " + replaceAll(instruction, "@", "{{[0-9]+}}")},
                  "", checkCommand))
      return test;
  }
  if (calls.empty())
    return std::nullopt;
  std::string ir = backend.reduceWrongCode(calls.front(), lengths.front());
  return tryIr(ir, describeWrongCode(backend.compile(ir)),
               " -asm-verbose=false", rejectCommand);
}

std::optional<LitTest> FormChooser::choose() {
  std::optional<LitTest> test;
  if (blamesBackend(judgement) && plan.finished)
    test = tryLlc();
  if (!test)
    test = tryMlir();
  if (!test && !plan.steps.empty()) {
    usesFlags = false;
    test = tryMlir();
  }
  if (test && test->commands[0].back() == rejectCommand)
    test->description[0] += " The WRONG lines are the code that comes out now.";
  return test;
}

llvm::Expected<LitTest> tilefuzz::writeLlvmTest(JudgedCase judged,
                                                Oracle &oracle) {
  tidyScripts(judged, oracle);
  FormChooser chooser(judged, oracle);
  std::optional<LitTest> test = chooser.choose();
  if (!test)
    return llvm::createStringError(
        llvm::any_of(*judged.theCase.schedule, needsTilefuzzOpt)
            ? "it needs one of tilefuzz's own passes, which LLVM does not have"
            : "no test with LLVM's tools alone behaves as the case does");
  for (std::string &stage : test->commands[0])
    stage = replaceAll(stage, chooser.getOptCommand(), "mlir-opt");
  test->pathFiles.clear();
  return *test;
}
