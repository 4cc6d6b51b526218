#include "oracle/judge/Blame.h"

#include "oracle/compiler/Crash.h"
#include "oracle/judge/HandOver.h"
#include "oracle/judge/OptimizerBlame.h"
#include "oracle/runner/IllegalInstruction.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace tilefuzz;

namespace {

class Inquiry {
public:
  Inquiry(TrialRequest request, TrialReport failed, const Tools &tools,
          TrialRunner run)
      : request(std::move(request)), failed(std::move(failed)), tools(tools),
        run(run) {}

  Judgement conduct(bool findsRewrite);
  Blame refine();

private:
  void narrow();
  std::optional<PatternCut> findPattern(const TrialReport &trace, Blame &blame);
  bool findInvalidatingPattern(Judgement &judgement);
  void findRewrite(const TrialReport &trace, Judgement &judgement);
  void blameBrokenPrecondition(Judgement &judgement);
  bool passesWith(llvm::function_ref<void(CaseSettings &)> change);
  std::optional<std::string> findEvidenceAgainstBackend();
  void verifyMachineCode(Judgement &judgement);
  std::optional<std::string> findSoundTarget();
  std::optional<Blame> tryShorterSchedules(ArrayRef<StepRecord> suspects);
  Blame blameUninterpreted(ArrayRef<StepRecord> steps);

  TrialRequest request;
  TrialReport failed;
  const Tools &tools;
  TrialRunner run;
};

} // namespace

/// Keeps to the data and the length that showed the failure.
void Inquiry::narrow() {
  const Symptom &symptom = failed.judgement.symptom;
  if (!symptom.inputs.empty())
    request.settings.inputs = symptom.inputs;
  if (!symptom.lengths.empty())
    request.settings.machine.lengths = {symptom.lengths.front()};
  request.options = {.seconds = request.options.seconds,
                     .isFromTest = request.options.isFromTest};
}

/// Bisects the pattern attempts of the last step of `trace`, which is wrong.
/// Gives the first that leaves it wrong.
std::optional<PatternCut> Inquiry::findPattern(const TrialReport &trace,
                                               Blame &blame) {
  const StepRecord &step = trace.steps.back();
  auto runUpTo = [&](uint64_t attempts) {
    TrialRequest cut = request;
    cut.options.trace = cut.options.inquiry.countsAttempts = true;
    cut.options.cut = {trace.steps.size() - 1, attempts};
    return run(cut);
  };
  // Skipping a pattern that the step cannot do without proves nothing.
  auto isRight = [](const TrialReport &report) {
    return report.judgement.verdict == Verdict::Pass && !report.steps.empty() &&
           (report.steps.back().cleared || !report.steps.back().changed);
  };
  uint64_t right = step.earlierAttempts;
  uint64_t wrong = step.attempts;
  if (right >= wrong)
    return std::nullopt;
  if (TrialReport without = runUpTo(right); !isRight(without)) {
    if (without.judgement.verdict != trace.judgement.verdict)
      blame.suspectPatterns = step.appliedPatterns;
    return std::nullopt;
  }
  std::string pattern = step.lastPattern;
  while (wrong - right > 1) {
    uint64_t middle = right + (wrong - right) / 2;
    TrialReport report = runUpTo(middle);
    if (isRight(report)) {
      right = middle;
    } else if (isFinding(report.judgement.verdict) && !report.steps.empty()) {
      wrong = middle;
      pattern = report.steps.back().lastPattern;
    } else {
      blame.suspectPatterns = step.appliedPatterns;
      return std::nullopt;
    }
  }
  if (!pattern.empty())
    blame.pattern = std::move(pattern);
  return PatternCut{trace.steps.size() - 1, wrong};
}

/// Each trial that leaves invalid IR costs a process, and the count of attempts
/// can differ from one process to the next. So this takes one trial.
bool Inquiry::findInvalidatingPattern(Judgement &judgement) {
  Blame &blame = *judgement.blame;
  if (judgement.verdict != Verdict::InvalidIr || blame.shownBy)
    return false;
  TrialRequest verifying = request;
  verifying.options.trace = verifying.options.inquiry.explains = true;
  verifying.options.inquiry.verifiesAttemptsAt = blame.place;
  std::optional<Blame> found = run(verifying).judgement.blame;
  if (!found || !found->rewrite || found->pattern.value_or("").empty())
    return false;
  blame.pattern = std::move(found->pattern);
  blame.rewrite = std::move(found->rewrite);
  return true;
}

void Inquiry::findRewrite(const TrialReport &trace, Judgement &judgement) {
  TrialRequest explaining = request;
  explaining.options.trace = explaining.options.inquiry.explains = true;
  Blame &blame = *judgement.blame;
  if (!blame.shownBy) {
    blame.pattern.reset();
    explaining.options.cut = findPattern(trace, blame);
  }
  if (std::optional<Blame> explained = run(explaining).judgement.blame) {
    blame.fold = std::move(explained->fold);
    blame.rewrite = std::move(explained->rewrite);
  }
}

/// Bufferization relies on more than the tensor ops' own rules. Where it fails
/// for lack of that, the fault is of the step that took it away.
void Inquiry::blameBrokenPrecondition(Judgement &judgement) {
  Blame &blame = *judgement.blame;
  if (!StringRef(blame.step).ends_with("bufferize") ||
      (judgement.verdict != Verdict::Race &&
       !StringRef(judgement.cause).contains("_shape' op")))
    return;
  TrialRequest strict = request;
  strict.options.trace = strict.options.inquiry.isStrict = true;
  Judgement earlier = run(strict).judgement;
  if (!earlier.blame || earlier.blame->step == blame.step ||
      (earlier.verdict == Verdict::Race) !=
          (judgement.verdict == Verdict::Race))
    return;
  blame.shownBy = std::exchange(blame.step, earlier.blame->step);
  blame.place = earlier.blame->place;
  blame.compiler = earlier.blame->compiler;
  blame.evidence =
      "this step breaks a precondition of bufferization: " + earlier.message;
  request.options.inquiry.isStrict = true;
}

/// The op whose folder a crash was in: "mlir::memref::DimOp::fold" is that of
/// "memref.dim".
static std::optional<std::string>
findCrashedFolder(ArrayRef<std::string> frames) {
  for (StringRef frame : frames) {
    // A utility crashes on what a pattern has built, whoever calls it first.
    if (frame.count("::") < 3)
      break;
    if (!frame.consume_back("Op::fold"))
      continue;
    auto [scope, name] = frame.rsplit("::");
    std::string dialect = scope.substr(scope.rfind(':') + 1).str();
    // Arithmetic ops are spelt without breaks: "AddIOp" is "addi".
    return dialect + "." +
           (dialect == "arith" || dialect == "math" || name == "SubView"
                ? name.lower()
                : convertToSnakeFromCamelCase(name));
  }
  return std::nullopt;
}

bool Inquiry::passesWith(llvm::function_ref<void(CaseSettings &)> change) {
  TrialRequest changed = request;
  change(changed.settings);
  return run(changed).judgement.hasRightCode();
}

std::optional<std::string> Inquiry::findEvidenceAgainstBackend() {
  if (isModeViolation(failed.judgement.cause))
    return "the backend chose the instruction";
  if (StringRef(failed.judgement.cause).starts_with(brokenAbiCause))
    return "the backend is in charge of calls";
  const MachineSettings &machine = request.settings.machine;
  if (failed.streaming && !machine.lengths.empty()) {
    Lengths lengths = machine.lengths.front();
    TrialRequest equal = request;
    equal.settings.machine.lengths = {{lengths.svl, lengths.svl}};
    Judgement other =
        lengths.vl == lengths.svl ? failed.judgement : run(equal).judgement;
    if (other.hasRightCode())
      return "the same streaming code is right when VL equals SVL";
    // A second defect of the backend may be waiting further on.
    if (isModeViolation(other.cause))
      return "the same streaming code gets further when VL equals SVL";
  }
  unsigned otherLevel = machine.optLevel == 0 ? 2 : 0;
  if (passesWith([&](CaseSettings &settings) {
        settings.machine.optLevel = otherLevel;
      }))
    return formatv("the same LLVM IR is right at -O{0}", otherLevel);
  // The backend has two ways to keep ZA across calls.
  constexpr StringLiteral otherWay = "-aarch64-new-sme-abi=false";
  if (machine.target == Target::Sme && passesWith([&](CaseSettings &settings) {
        settings.machine.backendFlags.push_back(otherWay.str());
      }))
    return ("the same LLVM IR is right with " + otherWay).str();
  return std::nullopt;
}

/// Blames the backend if LLVM's verifier rejects the machine code.
void Inquiry::verifyMachineCode(Judgement &judgement) {
  if (judgement.symptom.stage != Stage::Execution)
    return;
  TrialRequest verifying = request;
  verifying.settings.machine.backendFlags.emplace_back("-verify-machineinstrs");
  Judgement verified = run(verifying).judgement;
  if (!isBadMachineCode(verified.cause))
    return;
  judgement.blame = {.step = backendStep.str(),
                     .evidence =
                         "-verify-machineinstrs says: " + verified.message};
  if (judgement.verdict == Verdict::Mismatch)
    judgement.cause = verified.cause;
}

/// Weaker evidence, since the optimizer too goes by the target.
std::optional<std::string> Inquiry::findSoundTarget() {
  const MachineSettings &machine = request.settings.machine;
  if (!(machine.cpu + machine.features).empty() &&
      passesWith([](CaseSettings &settings) {
        settings.machine.cpu = settings.machine.features = "";
      }))
    return "the same LLVM IR is right for a generic CPU";
  if (!failed.streaming && passesWith([](CaseSettings &settings) {
        bool onSme = settings.machine.target == Target::Sme;
        settings.machine = {onSme ? Target::Host : Target::Sme};
        if (!onSme)
          settings.machine.lengths = {Lengths{}};
      }))
    return "the same program is right on the other target";
  return std::nullopt;
}

/// Lets the plain lowering take over before and after each step of the schedule
/// that the interpreter could not clear.
std::optional<Blame>
Inquiry::tryShorterSchedules(ArrayRef<StepRecord> suspects) {
  auto passesWithFirst = [&](size_t count) {
    return passesWith(
        [&](CaseSettings &settings) { settings.schedule->resize(count); });
  };
  if (!suspects.front().scheduleIndex ||
      !passesWithFirst(*suspects.front().scheduleIndex))
    return std::nullopt;
  while (!suspects.empty() && suspects.front().scheduleIndex) {
    size_t index = *suspects.front().scheduleIndex;
    // The ops of one script share an index.
    ArrayRef<StepRecord> ops = suspects.take_while(
        [&](const StepRecord &step) { return step.scheduleIndex == index; });
    suspects = suspects.drop_front(ops.size());
    if (passesWithFirst(index + 1))
      continue;
    Blame blame{.step = ops.front().name, .place = ops.front().place};
    if (ops.size() > 1)
      blame.lastStep = ops.back().name;
    blame.evidence = "the plain lowering gives right code before this step and "
                     "wrong code after it";
    return blame;
  }
  return std::nullopt;
}

/// The steps that changed the IR since the interpreter last found it right.
/// With `staysAboveTarget`, since it was last right without the target's ops.
static std::vector<StepRecord> findSuspects(ArrayRef<StepRecord> steps,
                                            bool staysAboveTarget = false) {
  std::vector<StepRecord> suspects;
  for (const StepRecord &step : steps) {
    if (step.cleared && !(staysAboveTarget && step.isTargetLevel))
      suspects.clear();
    else if (step.changed)
      suspects.push_back(step);
  }
  return suspects;
}

/// The evidence of a trace whose last step left wrong IR.
static std::string describeTrace(ArrayRef<StepRecord> steps) {
  std::vector<StepRecord> suspects = findSuspects(steps);
  if (suspects.size() < 2)
    return "the interpreter finds the IR right before this step and wrong "
           "after it";
  return "the interpreter finds the IR wrong after this step; it could not run "
         "the IR from " +
         suspects.front().name + " on, so an earlier step may be at fault";
}

Blame Inquiry::blameUninterpreted(ArrayRef<StepRecord> steps) {
  std::optional<Blame> handedOver =
      blameByHandingOver(request, steps, tools, run);
  if (handedOver && (handedOver->step != backendStep ||
                     handedOver->compiler != builtInCompiler ||
                     request.settings.machine.llvmPasses.empty()))
    return *handedOver;
  std::vector<StepRecord> suspects = findSuspects(steps);
  if (failed.judgement.verdict == Verdict::Timeout && !suspects.empty() &&
      suspects.front().endless)
    return {suspects.front().name,
            {},
            {},
            "after this step the interpreter does not finish either"};
  std::optional<std::string> evidence = findEvidenceAgainstBackend();
  if (std::optional<Blame> blame =
          evidence ? std::nullopt : blameOptimizer(request, run))
    return *blame;
  if (handedOver)
    return *handedOver;
  if (!evidence)
    evidence = findSoundTarget();
  if (evidence || suspects.empty())
    return {.step = backendStep.str(), .evidence = evidence.value_or("")};
  if (std::optional<Blame> blame = tryShorterSchedules(suspects))
    return *blame;
  return {suspects.front().name, std::nullopt, backendStep.str(),
          "the IR is right before the first of these steps, and the "
          "interpreter cannot follow it further"};
}

/// Release 0.1.0 did not interpret the target's ops. It blamed what they got
/// wrong on the first step that made any, or on the backend.
static std::vector<std::string> getFormerBuckets(Judgement executed,
                                                 ArrayRef<StepRecord> steps) {
  if (executed.symptom.stage != Stage::Execution || steps.empty() ||
      !steps.back().isTargetLevel)
    return {};
  std::vector<std::string> buckets;
  for (const std::string &step :
       {findSuspects(steps, /*staysAboveTarget=*/true).front().name,
        backendStep.str()}) {
    executed.blame = {step};
    buckets.push_back(executed.getBucket());
  }
  return buckets;
}

Judgement Inquiry::conduct(bool findsRewrite) {
  narrow();
  Judgement judgement = failed.judgement;
  TrialRequest tracing = request;
  tracing.options.trace = true;
  tracing.options.inquiry.countsAttempts = findsRewrite;
  // The interpreter goes by SVL, and code outside streaming mode by VL.
  std::vector<Lengths> &traced = tracing.settings.machine.lengths;
  bool wentByVl = judgement.symptom.stage == Stage::Execution &&
                  !failed.streaming && traced.size() == 1 &&
                  traced.front().vl != traced.front().svl;
  if (wentByVl)
    traced.front().svl = traced.front().vl;
  TrialReport trace = run(tracing);

  if (!isFinding(trace.judgement.verdict)) {
    ArrayRef<StepRecord> steps =
        trace.steps.empty() ? failed.steps : trace.steps;
    // The backend emits a trap only where the IR asks for one.
    if (!judgement.blame && judgement.cause == "SIGTRAP")
      judgement.blame = blameOptimizer(request, run);
    if (!judgement.blame)
      verifyMachineCode(judgement);
    if (!judgement.blame)
      judgement.blame = blameUninterpreted(steps);
    else if (judgement.blame->step == optimizerStep &&
             judgement.verdict != Verdict::Timeout)
      judgement.blame = blameOptimizer(request, run).value_or(*judgement.blame);
    // A step that crashed or was found by shorter schedules has its place.
    Blame &blame = *judgement.blame;
    std::vector<StepRecord> suspects = findSuspects(steps);
    // Cures are written for the IR that is not yet the target's own.
    if (!suspects.empty() && judgement.symptom.stage != Stage::Passes &&
        (blame.isInLlvm() || blame.step == suspects.front().name))
      blame.place =
          findSuspects(steps, blame.isInLlvm() || blame.lastStep).front().place;
    if (blame.lastStep)
      blame.formerBuckets = getFormerBuckets(failed.judgement, steps);
    return judgement;
  }
  if (wentByVl && !trace.judgement.symptom.lengths.empty())
    judgement.symptom.lengths = request.settings.machine.lengths = traced;
  // What the interpreter sees at the step itself names the fault better than
  // what follows from it later, unless both are the same kind of fault.
  Judgement &first = trace.judgement;
  if (first.verdict != judgement.verdict ||
      judgement.symptom.stage != Stage::Execution) {
    judgement.verdict = first.verdict;
    judgement.message = first.message;
    if (judgement.symptom.stage != Stage::Execution) {
      first.symptom.inputs = request.settings.inputs;
      judgement.symptom = first.symptom;
    }
  }
  judgement.cause = first.cause;
  judgement.blame = first.blame;
  if (first.symptom.stage == Stage::Interpreter)
    judgement.blame->evidence = describeTrace(trace.steps);
  if (!judgement.blame)
    return judgement;
  judgement.blame->formerBuckets =
      getFormerBuckets(failed.judgement, trace.steps);
  judgement.blame->fold = findCrashedFolder(judgement.symptom.frames);
  blameBrokenPrecondition(judgement);
  if (findsRewrite && !trace.steps.empty() &&
      judgement.verdict != Verdict::CompilerCrash &&
      judgement.verdict != Verdict::Timeout &&
      !(trace.steps.back().attempts > 0 && findInvalidatingPattern(judgement)))
    findRewrite(trace, judgement);
  return judgement;
}

Judgement tilefuzz::assignBlame(TrialRequest request, TrialReport failed,
                                const Tools &tools, TrialRunner run,
                                bool findsRewrite) {
  Judgement judgement =
      Inquiry(std::move(request), std::move(failed), tools, run)
          .conduct(findsRewrite);
  if (judgement.blame)
    nameCompiler(*judgement.blame, tools);
  return judgement;
}

void tilefuzz::nameCompiler(Blame &blame, const Tools &tools) {
  if (blame.compiler != builtInCompiler)
    return;
  if (blame.isInLlvm() && tools.hasToolchain())
    blame.compiler = sys::path::filename(
        blame.inOptimizer ? tools.backend.optimizer : tools.backend.llc);
  else if (!blame.isInLlvm() &&
           tools.isExternal(blame.step, blame.place.inLowering))
    blame.compiler = sys::path::filename(tools.opt.path);
}

Blame Inquiry::refine() {
  Judgement judgement = failed.judgement;
  // A crash has named its pattern already, and the others have none.
  if (judgement.flaky || judgement.verdict == Verdict::CompilerCrash ||
      judgement.verdict == Verdict::Timeout || judgement.blame->lastStep ||
      judgement.blame->isInLlvm())
    return *judgement.blame;
  narrow();
  if (findInvalidatingPattern(judgement))
    return *judgement.blame;
  TrialRequest tracing = request;
  tracing.options.trace = tracing.options.inquiry.countsAttempts = true;
  TrialReport trace = run(tracing);
  request.options.inquiry.isStrict = judgement.blame->shownBy.has_value();
  if (isFinding(trace.judgement.verdict) && !trace.steps.empty())
    findRewrite(trace, judgement);
  return *judgement.blame;
}

Blame tilefuzz::refineBlame(TrialRequest request, const Judgement &finding,
                            const Tools &tools, TrialRunner run) {
  return Inquiry(std::move(request), {finding}, tools, run).refine();
}
