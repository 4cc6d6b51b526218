#include "oracle/judge/Trial.h"

#include "oracle/judge/TrialObserver.h"
#include "oracle/judge/TrialState.h"
#include "oracle/support/Files.h"
#include "oracle/support/PluginCounters.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Parser/Parser.h"
#include "passes/common/Aliasing.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace tilefuzz;

/// Such a program leaks, even if its data never reach that allocation.
static bool hasBufferWithoutFree(ModuleOp program) {
  auto isFree = [](OpOperand *use) {
    return hasEffect<mlir::MemoryEffects::Free>(use->getOwner(), use->get());
  };
  return program
      .walk([&](memref::AllocOp alloc) {
        std::optional<SmallVector<OpOperand *>> uses = getLocalUses(alloc);
        return uses && llvm::none_of(*uses, isFree) ? WalkResult::interrupt()
                                                    : WalkResult::advance();
      })
      .wasInterrupted();
}

LogicalResult TrialState::conclude(Failure failure, Stage stage) {
  Observation observation{std::move(failure), {stage}};
  observation.symptom.frames = frames;
  if (observation.failure.verdict == Verdict::Timeout && stoppedEarly) {
    observation.failure.message = progress.step.get() + " does not finish";
    observation.symptom.earlyStop = "";
  }
  return conclude(std::move(observation));
}

LogicalResult TrialState::conclude(Observation observation) {
  bool confirms = observation.symptom.stage == Stage::Execution &&
                  isFinding(observation.failure.verdict);
  if (suspicion && !confirms)
    observation = std::move(*suspicion);
  judgement.verdict = observation.failure.verdict;
  judgement.cause = std::move(observation.failure.cause);
  judgement.message = std::move(observation.failure.message);
  judgement.symptom = std::move(observation.symptom);
  shownDataSet = observation.dataSet;
  if (!isFinding(judgement.verdict))
    return failure();

  Stage stage = judgement.symptom.stage;
  if (options.trace || stage == Stage::Passes || stage == Stage::Backend)
    judgement.blame = Blame{.step = progress.step.get(),
                            .place = progress.place,
                            .inOptimizer = progress.inOptimizer};
  if (judgement.blame && !failedProgram.empty())
    judgement.blame->compiler = llvm::sys::path::filename(failedProgram);
  if (stage == Stage::Interpreter)
    judgement.message += "; in the interpreter";
  if (!judgement.symptom.lengths.empty())
    judgement.message += "; at " + describeLengths(judgement.symptom.lengths);
  if (!judgement.symptom.inputs.empty() && reference->getDataSets().size() > 1)
    judgement.message +=
        "; data: " + reference->getDataSets()[shownDataSet].name;
  return failure();
}

void TrialState::keep(const Twine &name,
                      llvm::function_ref<void(raw_ostream &)> write) {
  if (options.keepFolder.empty())
    return;
  std::string path = llvm::formatv("{0}/{1,0+2}-{2}", options.keepFolder,
                                   keptFiles++, name.str());
  std::string text;
  llvm::raw_string_ostream stream(text);
  write(stream);
  if (llvm::Error error = writeFile(path, text))
    writeError = toString(std::move(error));
}

/// Only generated cases are enough alike to say anything of each other.
double TrialState::getLimit(StringRef step) const {
  return options.stopsEarly && settings.effort == Effort::Quick
             ? warm.history.hangs.getLimit(step)
             : HUGE_VAL;
}

void TrialState::startTiming(Stage stage, StringRef step) {
  progress.enter(stage);
  progress.limit = getLimit(step);
}

void TrialState::stopTiming(StringRef step) {
  double start = progress.since;
  progress.enter(Stage::Harness);
  warm.history.hangs.noteSeconds(step, progress.since - start);
}

/// Settles the depth. Otherwise the verdict is the interpreter's.
bool TrialState::goesDeep() {
  if (options.depth == Depth::Auto && !suspicion &&
      (!wasFollowed ||
       warm.history.lowering.isWorthRunning(*module, settings.machine)))
    progress.depth = Depth::Run;
  if (progress.depth == Depth::Run)
    return true;
  if (suspicion)
    std::ignore = conclude(*suspicion);
  else if (!wasFollowed)
    std::ignore = conclude(
        Failure::unsupported("the interpreter cannot run the IR that the "
                             "schedule left; it needs --depth run or auto"),
        Stage::Harness);
  return false;
}

LogicalResult TrialState::prepare(StringRef program) {
  if (std::optional<Failure> lack =
          options.goal == TrialGoal::Verdict ? findLack() : std::nullopt)
    return conclude(*lack, Stage::Harness);
  ErrorCollector errors(warm.context);
  original = parseSourceString<ModuleOp>(program, &warm.context, "program");
  auto function =
      original ? original->lookupSymbol<func::FuncOp>(settings.entry) : nullptr;
  if (!function || function.isExternal())
    return conclude({Verdict::InvalidCase, "",
                     original ? "there is no function @" + settings.entry
                              : errors.getFirst()},
                    Stage::Harness);
  noteContents(*original, judgement.coverage);
  module = original->clone();
  if (!warm.tools.referencePipeline.empty()) {
    progress.enter(Stage::Reference);
    Result<OwningOpRef<ModuleOp>> brought = bring(*original);
    if (!brought)
      return conclude(brought.failure(), Stage::Reference);
    givenSignature = function.getFunctionType();
    original = std::move(*brought);
    function = original->lookupSymbol<func::FuncOp>(settings.entry);
  }
  signature = function.getFunctionType();
  if (options.goal == TrialGoal::ScheduledIr)
    return success();

  progress.enter(Stage::Reference);
  Result<Reference> built =
      Reference::build(function, settings, options.seconds,
                       std::bind_front(&TrialState::standIn, this));
  progress.enter(Stage::Harness);
  if (!built)
    return conclude(built.failure(), Stage::Reference);
  reference = std::move(*built);
  judgement.coverage.observesNothing = !reference->observesAnything();
  progress.hasReference = true;
  progress.hasCompiledReference = judgement.coverage.hasCompiledReference =
      reference->isCompiled();
  shouldFreeEverything = reference->freesEverything() &&
                         !ProgramFacts::of(*original).hasTensors &&
                         !hasBufferWithoutFree(*original);
  if (options.inquiry.isStrict && findFault(*module))
    return conclude(
        {Verdict::InvalidCase, "", "the program itself breaks a precondition"},
        Stage::Reference);
  keep("input.mlir", [&](raw_ostream &stream) { stream << *module << "\n"; });
  return success();
}

TrialReport TrialState::run(StringRef program) {
  if (options.trace)
    watch.namePatterns();
  if (options.inquiry.countsAttempts)
    watch.noteApplied();
  bool isScheduled = succeeded(prepare(program)) &&
                     options.goal != TrialGoal::Expectation &&
                     succeeded(applySchedule());
  if (module)
    noteChange();
  if (isScheduled && options.goal == TrialGoal::ScheduledIr) {
    if ((!options.inquiry.loweringSteps || succeeded(lower())) &&
        external.ir.legibility == Legibility::Whole)
      llvm::raw_string_ostream(report.scheduledIr) << *module;
  } else if (isScheduled && goesDeep() && canBeRun()) {
    if (succeeded(lower()) && !options.trace && succeeded(execute()))
      judgement.message = describeLeniency(reference->getFirstExpected(0));
    settleIfRefused();
  }
  if (options.inquiry.explains && judgement.blame && reference)
    explain();
  if (options.wantsExpected && reference) {
    const std::vector<Lengths> &lengths = judgement.symptom.lengths;
    const Expectation *expected =
        lengths.empty() ? nullptr
                        : reference->getExpected(shownDataSet, lengths[0].svl);
    judgement.expected =
        expected ? *expected : reference->getFirstExpected(shownDataSet);
  }
  if (!writeError.empty())
    judgement = Judgement::of(Failure::ownFault(writeError));
  return std::move(report);
}

TrialReport tilefuzz::runTrial(WarmState &warm, const TrialRequest &request,
                               Progress &progress) {
  progress.since = getOwnCpuSeconds();
  ProfiledScope profiled;
  unsigned outsideKills = Child::outsideKills;
  double guestSeconds = warm.getGuestSeconds();
  if (TrialObserver::current)
    TrialObserver::current->startTrial();
  TrialReport report;
  if (warm.history.outage.get().empty())
    report = TrialState(warm, request, progress).run(request.program);
  if (const std::optional<Failure> &outage = warm.sme.getOutage())
    warm.history.outage.set(outage->message);
  if (std::string outage = warm.history.outage.get(); !outage.empty())
    report = {Judgement::of(Failure::ownFault(outage))};
  if (TrialObserver::current)
    TrialObserver::current->finishTrial();
  progress.enter(Stage::Harness);
  report.wasDisturbed |= Child::outsideKills != outsideKills;
  report.judgement.seconds = progress.seconds;
  report.judgement.seconds[static_cast<size_t>(Stage::Execution)] +=
      warm.getGuestSeconds() - guestSeconds;
  return report;
}
