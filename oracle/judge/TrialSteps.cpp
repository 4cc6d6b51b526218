// Applies a trial's steps, and interprets the IR that they leave.

#include "oracle/case/Pipelines.h"
#include "oracle/case/Replacement.h"
#include "oracle/compiler/Crash.h"
#include "oracle/compiler/FullPipeline.h"
#include "oracle/compiler/TransformScript.h"
#include "oracle/judge/PatternTally.h"
#include "oracle/judge/RealChange.h"
#include "oracle/judge/TrialObserver.h"
#include "oracle/judge/TrialState.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace tilefuzz;

LogicalResult TrialState::checkSignature() {
  Operation *entry = module->lookupSymbol(settings.entry);
  if (!entry)
    return conclude(
        Failure::unsupported(progress.step.get() + " removed the function"),
        Stage::Harness);
  if (auto function = dyn_cast<func::FuncOp>(entry);
      function && function.getFunctionType() != givenSignature &&
      !isSameUpToBufferization(signature, function.getFunctionType()))
    return conclude(Failure::unsupported(progress.step.get() +
                                         " changed the function's signature"),
                    Stage::Harness);
  return success();
}

CheckOptions TrialState::getCheckOptions(const ProgramFacts &facts,
                                         bool mustFree) const {
  // The plain lowering frees none of the buffers that it gives to tensors.
  return {settings.machine.lengths,
          mustFree && !facts.hasTensors && !scheduled.hasTensors,
          options.inquiry.isStrict};
}

LogicalResult TrialState::interpretIr(ModuleOp ir, bool mustFree) {
  using Outcome = InterpreterCheck::Outcome;
  bool isCurrent = ir == *module;
  if (isCurrent && external.ir.legibility != Legibility::Whole)
    return success();
  OwningOpRef<ModuleOp> brought;
  if (reference && needsBringing(ir)) {
    Result<OwningOpRef<ModuleOp>> result = bring(ir);
    if (!result)
      return success();
    brought = std::move(*result);
    ir = *brought;
  }
  auto function = ir.lookupSymbol<func::FuncOp>(settings.entry);
  bool isEndless = llvm::any_of(
      report.steps, [](const StepRecord &step) { return step.endless; });
  if (!function || !reference || suspicion || isEndless)
    return success();
  ProgramFacts facts = ProgramFacts::of(ir);
  CheckOptions checkOptions = getCheckOptions(facts, mustFree);
  // In a campaign, one length in each of many cases is the better use of time.
  // For a large kernel it is all that there is time for. But code for ZA is the
  // second opinion on the emulator, at every length.
  if (!facts.isScalable && !reference->dependsOnLength())
    checkOptions.lengths.clear();
  else if (((settings.effort == Effort::Quick && !facts.usesZa) ||
            reference->isLarge()) &&
           checkOptions.lengths.size() > 1)
    checkOptions.lengths.resize(1);

  progress.enter(Stage::Interpreter);
  InterpreterCheck check =
      checkByInterpreting(function, *reference, checkOptions);
  progress.enter(Stage::Harness);
  if (isCurrent)
    wasFollowed = check.outcome == Outcome::Cleared;
  if (options.trace) {
    report.steps.back().cleared = check.outcome == Outcome::Cleared;
    report.steps.back().endless = check.outcome == Outcome::Endless;
  }
  if (!check.observation)
    return success();
  if (options.trace || check.observation->failure.verdict != Verdict::Mismatch)
    return conclude(std::move(*check.observation));
  suspicion = std::move(check.observation);
  return success();
}

/// Says whether the step changed the IR.
Result<bool> TrialState::runBuiltIn(const Step &step) {
  if (external.ir.legibility != Legibility::Whole) {
    // The schedule's passes of ours only optimize.
    if (isOwnPass(step))
      return false;
    return Failure::unsupported("LLVM 22 cannot read what " +
                                warm.tools.opt.path + " printed");
  }
  if (options.stopsEarly)
    watch.stopRunaways(*module, warm.history.hangs);
  startTiming(Stage::Passes, progress.step.get());
  Result<bool> changed = warm.runner.run(step, *module);
  stopTiming(progress.step.get());
  watch.trust();
  if (!changed || *changed)
    external.ir = {};
  if (warm.tools.passPlugins.empty() && warm.tools.dialectPlugins.empty())
    return changed;
  std::string errors = takeOwnErrors();
  if (!hasSanitizerReport(errors))
    return changed;
  frames = getTopFramesOfDump(errors);
  Failure crash = describeCrash(progress.step.get(), {}, errors);
  crash.message += describeFrames(frames);
  return crash;
}

/// Uses up `before`.
void TrialState::noteUsersChange(ModuleOp before) {
  llvm::SaveAndRestore folding(progress.activity, Activity::Folding);
  OwningOpRef<ModuleOp> after = module->clone();
  progress.changedByUser = !options.discountsFolding ||
                           external.ir.legibility != Legibility::Whole ||
                           differBeyondFolding(before, *after);
}

LogicalResult TrialState::applyStep(const Step &step, StepRecord record) {
  std::optional<uint64_t> attempts;
  if (options.cut && options.cut->step == report.steps.size())
    attempts = options.cut->attempts;
  watch.startStep(attempts);
  progress.step.set(record.name);
  record.place = progress.place;
  if (options.inquiry.explains)
    takeSnapshots();
  bool isTheirs = isExternal(step, progress.place);
  Result<bool> changed =
      isTheirs ? runExternally(step, attempts) : runBuiltIn(step);
  record.changed = !changed || *changed;
  if (record.changed) {
    progress.lastChanger = progress.step;
    progress.changersPlace = progress.place;
  }
  record.attempts = watch.getAttempts();
  record.lastPattern = watch.getLastPattern();
  record.appliedPatterns = watch.getApplied();
  report.steps.push_back(record);
  if (succeeded(checkStep(step, std::move(changed))))
    return failure(attempts.has_value());
  if (isTheirs && options.trace && judgement.blame)
    examineAttempts(adapt(step), attempts);
  return failure();
}

/// Of the step that was recorded last.
LogicalResult TrialState::checkStep(const Step &step, Result<bool> changed) {
  const StepRecord &record = report.steps.back();
  bool isLegible = external.ir.legibility == Legibility::Whole;
  if (record.changed &&
      (changed || changed.failure().verdict == Verdict::InvalidIr))
    keep(record.name + ".mlir", [&](raw_ostream &stream) {
      if (isLegible)
        stream << *module << "\n";
      else
        stream << external.ir.text << "\n";
    });
  if (!changed)
    return conclude(changed.failure(), Stage::Passes);

  if (record.changed && isLegible && TrialObserver::current)
    TrialObserver::current->noteStep(record.name, *module);
  if (options.trace && isLegible)
    report.steps.back().isTargetLevel = ProgramFacts::of(*module).hasTargetOps;
  if (options.isFromTest && ProgramFacts::of(*module).allocations >
                                ProgramFacts::of(*original).allocations)
    shouldFreeEverything = false;
  // It leaves the buffers that it adds to a later deallocation.
  shouldFreeEverything &= record.name != "buffer-results-to-out-params";
  shouldFreeEverything |=
      StringRef(record.name).contains("buffer-deallocation") &&
      !StringRef(record.name).contains("simplification") && reference &&
      reference->freesEverything() && !ProgramFacts::of(*module).hasTensors;
  if (failed(checkSignature()) || failed(checkPlaceholders(step)) ||
      (options.trace && record.changed &&
       failed(interpretIr(*module, shouldFreeEverything))))
    return failure();
  if (options.inquiry.explains)
    lastRight = module->clone();
  return success();
}

LogicalResult TrialState::applyScheduleStep(const Step &step, size_t index) {
  std::optional<PatternTally> tally;
  if (options.usersSteps.contains(index) && !options.trace)
    tally.emplace(judgement.coverage.patterns, *module);
  std::vector<ScriptPrefix> prefixes;
  progress.place = {false, index};
  if (isOwnPass(step) && !isReplacement(step) && failed(bringModule()))
    return failure();
  if (options.trace && step.kind == Step::Kind::Script)
    prefixes = getPrefixes(step.text, warm.context);
  if (prefixes.empty())
    return applyStep(step, {getStepName(step).str(), index});

  // Handles do not outlive a script, so each prefix starts from the same IR.
  OwningOpRef<ModuleOp> before = module->clone();
  TheirIr theirsBefore = external.ir;
  uint64_t earlierAttempts = 0;
  for (const ScriptPrefix &prefix : prefixes) {
    module = before->clone();
    external.ir = theirsBefore;
    progress.place.prefix = &prefix - prefixes.data();
    StepRecord record{prefix.lastOp, index};
    record.earlierAttempts = earlierAttempts;
    if (failed(applyStep(prefix.step, record)))
      return failure();
    earlierAttempts = report.steps.back().attempts;
    earlierPrefix = prefix.step;
  }
  earlierPrefix.reset();
  return success();
}

/// Outside a trace, the IR is
/// interpreted at the last moment at which each kind of fault can be seen:
/// before its parallel loops go, and before it leaves the interpreter's reach.
LogicalResult TrialState::applySchedule() {
  ArrayRef<Step> schedule = *settings.schedule;
  if (!schedule.empty() && schedule.back().text == lowerToSmePass)
    schedule = schedule.drop_back();
  auto isInterpretable = [&](ModuleOp ir) {
    auto function = ir.lookupSymbol<func::FuncOp>(settings.entry);
    return external.ir.legibility == Legibility::Whole && function &&
           reference && (needsBringing(ir) || reference->canJudge(function));
  };
  bool unchecked = false;
  for (auto [index, step] : llvm::enumerate(schedule)) {
    OwningOpRef<ModuleOp> before;
    if (unchecked && !options.trace)
      before = module->clone();
    OwningOpRef<ModuleOp> beforeUser;
    if (options.usersSteps.contains(index) && !progress.changedByUser)
      beforeUser = module->clone();
    bool hadToFree = shouldFreeEverything;
    upcoming = schedule.drop_front(index);
    if (failed(applyScheduleStep(step, index)))
      return failure();
    ++progress.finishedSteps;
    if (beforeUser && report.steps.back().changed)
      noteUsersChange(*beforeUser);
    if (!report.steps.back().changed || options.trace)
      continue;
    wasFollowed = false;
    unchecked = isInterpretable(*module);
    if (before &&
        (!unchecked || (ProgramFacts::of(*before).hasParallelLoops &&
                        !ProgramFacts::of(*module).hasParallelLoops)) &&
        failed(interpretIr(*before, hadToFree)))
      return failure();
  }
  if (options.goal == TrialGoal::Verdict && failed(bringModule()))
    return failure();
  scheduled = ProgramFacts::of(*module);
  return unchecked ? interpretIr(*module, shouldFreeEverything) : success();
}

LogicalResult TrialState::lower() {
  dropOtherFunctions();
  Target target = settings.machine.target;
  if (target == Target::Host && scheduled.isScalable)
    return conclude(
        Failure::unsupported("the host cannot run scalable vectors"),
        Stage::Harness);
  if (target == Target::Host && scheduled.hasArmOps)
    return conclude(Failure::unsupported("Arm's own ops need --target sme"),
                    Stage::Harness);
  if (options.inquiry.loweringSteps != 0 && failed(bringModule()))
    return failure();
  Schedule steps;
  for (std::string &passes : getLoweringSteps(*module, target))
    steps.push_back(Step::passes(std::move(passes)));
  loweringStepCount = steps.size();
  lowersForeignIr = external.ir.legibility != Legibility::Whole;
  steps.resize(
      std::min(steps.size(), options.inquiry.loweringSteps.value_or(SIZE_MAX)));
  for (auto [index, step] : llvm::enumerate(steps)) {
    progress.place = {true, index};
    upcoming = ArrayRef(steps).drop_front(index);
    if (failed(applyStep(step, {getStepName(step).str()})))
      return failure();
  }
  return success();
}
