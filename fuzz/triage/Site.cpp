#include "fuzz/triage/Site.h"

#include "fuzz/identity/Released.h"
#include "oracle/case/Context.h"
#include "oracle/case/Pipelines.h"
#include "oracle/compiler/TransformScript.h"
#include "oracle/support/Text.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "oracle/compiler/Backend.h"

using namespace tilefuzz;
using CureOutcome = CureTrial::Outcome;

Site::Site(Oracle &oracle, const Case &theCase, const Judgement &finding)
    : oracle(oracle), whole(theCase.clone()), finding(finding) {
  whole.schedule = llvm::expectedToOptional(splitSteps(*whole.schedule))
                       .value_or(Schedule());
  const Blame &blame = *finding.blame;
  mustRun = blame.isInLlvm() || blame.lastStep;
  isIsolated = isolate(*whole.schedule);
  if (!isIsolated)
    takeWholeCase();
  if (blame.place.inLowering)
    stepText = blame.step;
  if (blame.isInLlvm())
    stepText = llvm::join(getLlcFlags(whole.machine), " ") +
               " -passes=" + whole.machine.llvmPasses;
  if (finding.symptom.stage != Stage::Passes &&
      finding.symptom.stage != Stage::Backend)
    makeSureItFails();
}

bool Site::isolate(const Schedule &schedule) {
  const StepPlace &place = finding.blame->place;
  mlir::MLIRContext &context = *whole.program->getContext();
  size_t index = place.inLowering ? schedule.size() : place.index;
  if (!place.inLowering && index >= schedule.size())
    return false;
  start = whole.clone();
  start.schedule->resize(index);
  Schedule rest(schedule.begin() + index, schedule.end());
  if (!rest.empty())
    untilStep = {rest.front()};
  if (!rest.empty() && place.prefix != StepPlace::wholeStep) {
    // The marks of an earlier split may still be in the program.
    if (std::optional<ScriptHalves> halves =
            splitScript(rest.front().text, place.prefix,
                        getShortHash(rest.front().text), context)) {
      start.schedule->push_back(std::move(halves->head));
      rest.front() = std::move(halves->tail);
      untilStep = {std::move(halves->op)};
    }
  }
  if (!untilStep.empty())
    stepText = untilStep.front().text;
  if (mustRun)
    untilStep = rest;

  TrialOptions options;
  options.goal = TrialGoal::ScheduledIr;
  // A hang of the backend is not traced, so its place is after all lowering,
  // where no cure knows the ops.
  bool isUntraced =
      finding.verdict == Verdict::Timeout && finding.blame->step == backendStep;
  options.inquiry.loweringSteps =
      place.inLowering && !isUntraced ? place.index : 0;
  if (!start.schedule->empty() || *options.inquiry.loweringSteps > 0) {
    std::string text = oracle.runTrial(start, options).scheduledIr;
    ErrorCollector ignored(context);
    start.program =
        mlir::parseSourceString<mlir::ModuleOp>(text, &context, "cured");
  }
  start.schedule = std::move(rest);
  return start.program && start.program->lookupSymbol(start.entry);
}

void Site::takeWholeCase() {
  const StepPlace &place = finding.blame->place;
  isIsolated = false;
  start = whole.clone();
  untilStep = *whole.schedule;
  if (!place.inLowering && !mustRun && place.index < untilStep.size())
    untilStep.resize(place.index + 1);
}

bool Site::makeSureItFails() {
  if (failsUncured || finding.flaky)
    return failsUncured.value_or(false);
  auto fails = [&] {
    if (judge(start.clone()).outcome == CureOutcome::Wrong)
      return true;
    if (mustRun || finding.symptom.stage != Stage::Execution)
      return false;
    mustRun = true;
    mustRun = judge(start.clone()).outcome == CureOutcome::Wrong;
    return mustRun;
  };
  failsUncured = fails();
  if (!*failsUncured && isIsolated) {
    takeWholeCase();
    failsUncured = fails();
  }
  return *failsUncured;
}

CureTrial Site::judge(Case candidate) {
  const Blame &blame = *finding.blame;
  const Symptom &symptom = finding.symptom;
  candidate.schedule = untilStep;
  if (!symptom.inputs.empty())
    candidate.inputs = symptom.inputs;
  if (!symptom.lengths.empty())
    candidate.machine.lengths = {symptom.lengths.front()};

  // Their defects would be taken for the one in hand.
  for (const KnownIssue &issue : getShippedWorkarounds())
    issue.workAround(candidate);

  // The compiler's own failure needs no reference, nor a defined program.
  bool onlyCompiles = symptom.stage == Stage::Passes && !blame.shownBy;
  TrialOptions options;
  options.goal = onlyCompiles ? TrialGoal::ScheduledIr : TrialGoal::Verdict;
  options.trace = !onlyCompiles && !mustRun;
  options.inquiry.isStrict = blame.shownBy.has_value();
  if (!mustRun)
    options.inquiry.loweringSteps = blame.place.inLowering ? SIZE_MAX : 0;
  TrialReport report = oracle.runTrial(candidate, options);

  Judgement &judgement = report.judgement;
  if (isFinding(judgement.verdict)) {
    bool isLaterStep = !mustRun && blame.place.inLowering && judgement.blame &&
                       judgement.blame->place.inLowering &&
                       judgement.blame->step != blame.step;
    return {isLaterStep ? CureOutcome::Right : CureOutcome::Wrong,
            std::move(judgement)};
  }
  if (onlyCompiles && judgement.verdict == Verdict::Refused)
    return {CureOutcome::Right};
  bool isUnchecked =
      options.trace && llvm::any_of(report.steps, [&](const StepRecord &step) {
        return step.name == blame.step && step.changed && !step.cleared;
      });
  // A script whose payload a cure has taken away may give up.
  bool isRight =
      judgement.hasRightCode() ||
      (judgement.verdict == Verdict::Refused && options.trace &&
       !report.steps.empty() && report.steps.back().name == blame.step);
  return {isRight && !(isUnchecked && judgement.verdict == Verdict::Pass)
              ? CureOutcome::Right
              : CureOutcome::Undecided};
}

CureTrial Site::attempt(llvm::ArrayRef<Treatment> treatments) {
  // A cure proves nothing where the step is right without it.
  if (failsUncured == false)
    return {CureOutcome::NotApplied};
  Case cured = start.clone();
  bool changed = false;
  for (const Treatment &treatment : treatments) {
    if (!applyTreatment(*cured.program, treatment))
      continue;
    changed = true;
    ErrorCollector ignored(*cured.program->getContext());
    if (failed(mlir::verify(*cured.program)))
      return {CureOutcome::Undecided};
  }
  return changed ? judge(std::move(cured)) : CureTrial{CureOutcome::NotApplied};
}

Case Site::getTreatedRest(llvm::ArrayRef<Treatment> treatments) const {
  Case rest = start.clone();
  for (const Treatment &treatment : treatments)
    applyTreatment(*rest.program, treatment);
  return rest;
}

std::optional<Case> Site::getRestWithoutStep() const {
  const StepPlace &place = finding.blame->place;
  if (place.inLowering || mustRun || place.index >= whole.schedule->size())
    return std::nullopt;
  Case rest = start.clone();
  rest.schedule->erase(rest.schedule->begin() + (isIsolated ? 0 : place.index));
  return rest;
}
