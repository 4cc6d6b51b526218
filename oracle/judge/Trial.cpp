#include "oracle/judge/Trial.h"

#include "oracle/compile/Backend.h"
#include "oracle/compile/EntryPoint.h"
#include "oracle/judge/ActionWatch.h"
#include "oracle/judge/Checks.h"
#include "oracle/judge/TrialObserver.h"
#include "oracle/judge/Workbench.h"
#include "oracle/schedule/FullPipeline.h"
#include "oracle/schedule/Pipelines.h"
#include "oracle/schedule/Script.h"

#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace mlir;
using namespace tilefuzz;

namespace {

/// Each method that returns a LogicalResult fails once the verdict is in.
class Trial {
public:
  Trial(Workbench &workbench, const TrialRequest &request, Progress &progress)
      : bench(workbench), settings(request.settings), options(request.options),
        progress(progress), judgement(report.judgement),
        watch(workbench.context, progress, judgement.coverage.fired),
        external(workbench.tools.opt, options.seconds) {}

  TrialReport run(StringRef program);

private:
  LogicalResult conclude(Failure failure, Stage stage);
  LogicalResult conclude(Observation observation);
  LogicalResult prepare(StringRef program);
  Result<Outputs> standIn(const Arguments &arguments);
  LogicalResult transform();
  LogicalResult applyScheduleStep(const Step &step, size_t index);
  LogicalResult applyStep(const Step &step, StepRecord record);
  LogicalResult checkSignature();
  CheckOptions getCheckOptions(const ProgramFacts &facts, bool mustFree) const;
  LogicalResult interpretIr(ModuleOp ir, bool mustFree);
  Result<std::unique_ptr<llvm::Module>> translateKernel(ModuleOp lowered);
  LogicalResult execute();
  bool isEmulatorsFault(const RunOptions &runOptions);
  void keep(const Twine &name, function_ref<void(raw_ostream &)> write);

  Workbench &bench;
  const CaseSettings &settings;
  const TrialOptions &options;
  Progress &progress;
  TrialReport report;
  Judgement &judgement;
  ActionWatch watch;
  ExternalOpt external;
  llvm::LLVMContext llvmContext;

  OwningOpRef<ModuleOp> original;
  FunctionType signature;
  std::optional<Reference> reference;
  bool standInLoaded = false;
  OwningOpRef<ModuleOp> module;
  /// Of the IR that the schedule left.
  ProgramFacts scheduled;
  bool shouldFreeEverything = false;
  /// A wrong value in the interpreter, which the compiled code may confirm.
  std::optional<Observation> suspicion;
  size_t shownDataSet = 0;
  unsigned keptFiles = 0;
};

} // namespace

LogicalResult Trial::conclude(Failure failure, Stage stage) {
  return conclude(Observation{std::move(failure), {stage}});
}

LogicalResult Trial::conclude(Observation observation) {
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
    judgement.blame = Blame{progress.step.get()};
  if (stage == Stage::Interpreter)
    judgement.message += "; in the interpreter";
  if (!judgement.symptom.lengths.empty())
    judgement.message += "; at " + describeLengths(judgement.symptom.lengths);
  if (!judgement.symptom.inputs.empty() && reference->getDataSets().size() > 1)
    judgement.message +=
        "; data: " + reference->getDataSets()[shownDataSet].name;
  return failure();
}

void Trial::keep(const Twine &name, function_ref<void(raw_ostream &)> write) {
  if (options.keepFolder.empty())
    return;
  std::string path = llvm::formatv("{0}/{1,0+2}-{2}", options.keepFolder,
                                   keptFiles++, name.str());
  llvm::consumeError(llvm::writeToOutput(path, [&](raw_ostream &stream) {
    write(stream);
    return llvm::Error::success();
  }));
}

Result<std::unique_ptr<llvm::Module>> Trial::translateKernel(ModuleOp lowered) {
  Result<std::unique_ptr<llvm::Module>> code = translate(lowered, llvmContext);
  if (!code)
    return code;
  if (llvm::Function *kernel = (*code)->getFunction(settings.entry))
    report.streaming = kernel->hasFnAttribute("aarch64_pstate_sm_body") ||
                       kernel->hasFnAttribute("aarch64_pstate_sm_enabled");
  if (std::optional<Failure> failure =
          addEntryPoint(**code, settings.entry, signature))
    return *failure;
  return code;
}

Result<Outputs> Trial::standIn(const Arguments &arguments) {
  if (!standInLoaded) {
    OwningOpRef<ModuleOp> plain = original->clone();
    for (const std::string &passes : getLoweringSteps(*plain, Target::Host))
      if (Result<bool> changed = bench.runner.run(Step::passes(passes), *plain);
          !changed)
        return changed.failure();
    Result<std::unique_ptr<llvm::Module>> code = translateKernel(*plain);
    if (!code)
      return code.failure();
    Result<std::string> object = generateCode(**code, {Target::Host, {}, 0});
    if (!object)
      return object.failure();
    bench.native.load(std::move(*object));
    standInLoaded = true;
  }
  Result<Execution> execution = bench.native.run(
      {signature, arguments, {}, ProgramFacts::of(*original).assumedAlignment},
      options.seconds);
  if (!execution)
    return execution.failure();
  return std::move(execution->outputs);
}

LogicalResult Trial::prepare(StringRef program) {
  ErrorCollector errors(bench.context);
  original = parseSourceString<ModuleOp>(program, &bench.context, "program");
  auto function =
      original ? original->lookupSymbol<func::FuncOp>(settings.entry) : nullptr;
  if (!function || function.isExternal())
    return conclude({Verdict::InvalidCase, "",
                     original ? "there is no function @" + settings.entry
                              : errors.getFirst()},
                    Stage::Harness);
  signature = function.getFunctionType();
  noteContents(*original, judgement.coverage);

  progress.enter(Stage::Reference);
  Result<Reference> built =
      Reference::build(function, settings,
                       [&](const Arguments &given) { return standIn(given); });
  progress.enter(Stage::Harness);
  if (!built)
    return conclude(built.failure(), Stage::Reference);
  reference = std::move(*built);
  progress.hasReference = true;
  shouldFreeEverything =
      reference->freesEverything() && !ProgramFacts::of(*original).hasTensors;
  module = original->clone();
  keep("input.mlir", [&](raw_ostream &stream) { stream << *module << "\n"; });
  return success();
}

LogicalResult Trial::checkSignature() {
  Operation *entry = module->lookupSymbol(settings.entry);
  if (!entry)
    return conclude(
        Failure::unsupported(progress.step.get() + " removed the function"),
        Stage::Harness);
  if (auto function = dyn_cast<func::FuncOp>(entry);
      function &&
      !isSameUpToBufferization(signature, function.getFunctionType()))
    return conclude(Failure::unsupported(progress.step.get() +
                                         " changed the function's signature"),
                    Stage::Harness);
  return success();
}

CheckOptions Trial::getCheckOptions(const ProgramFacts &facts,
                                    bool mustFree) const {
  // The plain lowering frees none of the buffers that it gives to tensors.
  return {settings.machine.lengths,
          mustFree && !facts.hasTensors && !scheduled.hasTensors};
}

LogicalResult Trial::interpretIr(ModuleOp ir, bool mustFree) {
  using Outcome = InterpreterCheck::Outcome;
  auto function = ir.lookupSymbol<func::FuncOp>(settings.entry);
  bool isEndless = llvm::any_of(
      report.steps, [](const StepRecord &step) { return step.endless; });
  if (!function || suspicion || isEndless)
    return success();
  ProgramFacts facts = ProgramFacts::of(ir);
  CheckOptions checkOptions = getCheckOptions(facts, mustFree);
  // In a campaign, one length in each of many cases is the better use of time.
  // For a large kernel it is all that there is time for.
  if (!facts.isScalable)
    checkOptions.lengths.clear();
  else if ((!settings.origin.token.empty() || reference->isLarge()) &&
           checkOptions.lengths.size() > 1)
    checkOptions.lengths.resize(1);

  progress.enter(Stage::Interpreter);
  InterpreterCheck check =
      checkByInterpreting(function, *reference, checkOptions);
  progress.enter(Stage::Harness);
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

LogicalResult Trial::applyStep(const Step &step, StepRecord record) {
  bool isCut = options.cut && options.cut->step == report.steps.size();
  watch.startStep(isCut ? std::optional(options.cut->attempts) : std::nullopt);
  progress.step.set(record.name);
  progress.enter(Stage::Passes);
  Result<bool> changed = false;
  if (record.scheduleIndex && !bench.tools.opt.path.empty() &&
      !isOwnPass(step)) {
    ModuleOp before = *module;
    std::optional<Failure> failure = external.run(step, module);
    changed = failure ? Result<bool>(*failure) : *module != before;
  } else {
    changed = bench.runner.run(step, *module);
  }
  progress.enter(Stage::Harness);
  record.changed = !changed || *changed;
  record.attempts = watch.getAttempts();
  record.lastPattern = watch.getLastPattern();
  report.steps.push_back(record);
  if (record.changed &&
      (changed || changed.failure().verdict == Verdict::InvalidIr))
    keep(record.name + ".mlir",
         [&](raw_ostream &stream) { stream << *module << "\n"; });
  if (!changed)
    return conclude(Observation{
        changed.failure(),
        {Stage::Passes, {}, {}, std::nullopt, external.getFrames()}});

  if (record.changed && TrialObserver::current)
    TrialObserver::current->noteStep(record.name, *module);
  if (record.changed && record.scheduleIndex)
    judgement.coverage.changedBy.insert(step.text);
  shouldFreeEverything |=
      StringRef(record.name).contains("buffer-deallocation") &&
      !StringRef(record.name).contains("simplification") &&
      reference->freesEverything() && !ProgramFacts::of(*module).hasTensors;
  if (failed(checkSignature()) ||
      (options.trace && record.changed &&
       failed(interpretIr(*module, shouldFreeEverything))))
    return failure();
  return failure(isCut);
}

LogicalResult Trial::applyScheduleStep(const Step &step, size_t index) {
  std::vector<ScriptPrefix> prefixes;
  if (options.trace && step.kind == Step::Kind::Script)
    prefixes = getPrefixes(step.text, bench.context);
  if (prefixes.empty())
    return applyStep(step, {getStepName(step).str(), index});

  // Handles do not outlive a script, so each prefix starts from the same IR.
  OwningOpRef<ModuleOp> before = module->clone();
  uint64_t earlierAttempts = 0;
  for (const ScriptPrefix &prefix : prefixes) {
    module = before->clone();
    StepRecord record{prefix.lastOp, index};
    record.earlierAttempts = earlierAttempts;
    if (failed(applyStep(prefix.step, record)))
      return failure();
    earlierAttempts = report.steps.back().attempts;
  }
  return success();
}

/// Applies the schedule and the plain lowering. Outside a trace, the IR is
/// interpreted at the last moment at which each kind of fault can be seen:
/// before its parallel loops go, and before it leaves the interpreter's reach.
LogicalResult Trial::transform() {
  ArrayRef<Step> schedule = *settings.schedule;
  if (!schedule.empty() && schedule.back().text == lowerToSmePass)
    schedule = schedule.drop_back();
  auto isInterpretable = [&](ModuleOp ir) {
    auto function = ir.lookupSymbol<func::FuncOp>(settings.entry);
    return function && !findUninterpretable(function);
  };
  bool unchecked = false;
  for (auto [index, step] : llvm::enumerate(schedule)) {
    OwningOpRef<ModuleOp> before;
    if (unchecked && !options.trace)
      before = module->clone();
    bool hadToFree = shouldFreeEverything;
    if (failed(applyScheduleStep(step, index)))
      return failure();
    if (!report.steps.back().changed || options.trace)
      continue;
    unchecked = isInterpretable(*module);
    if (before &&
        (!unchecked || (ProgramFacts::of(*before).hasParallelLoops &&
                        !ProgramFacts::of(*module).hasParallelLoops)) &&
        failed(interpretIr(*before, hadToFree)))
      return failure();
  }
  scheduled = ProgramFacts::of(*module);
  if (unchecked && failed(interpretIr(*module, shouldFreeEverything)))
    return failure();

  Target target = settings.machine.target;
  if (target == Target::Host && scheduled.isScalable)
    return conclude(
        Failure::unsupported("the host cannot run scalable vectors"),
        Stage::Harness);
  for (const std::string &passes : getLoweringSteps(*module, target)) {
    Step step = Step::passes(passes);
    if (failed(applyStep(step, {getStepName(step).str()})))
      return failure();
  }
  return success();
}

/// Whether the code agrees with the reference once a known fault of the
/// emulator is made up for.
bool Trial::isEmulatorsFault(const RunOptions &runOptions) {
  Result<std::unique_ptr<llvm::Module>> code = translateKernel(*module);
  if (!zeroColumnsBeforeLoads(**code) ||
      bench.probe.zeroesInactiveColumnElements())
    return false;
  Result<std::string> object = generateCode(**code, settings.machine);
  if (!object)
    return false;
  bench.emulated.load(std::move(*object));
  return !checkByRunning(bench.emulated, *reference, runOptions,
                         judgement.coverage);
}

LogicalResult Trial::execute() {
  const Machine &machine = settings.machine;
  progress.step.set(backendStep);
  progress.enter(Stage::Backend);
  Result<std::unique_ptr<llvm::Module>> code = translateKernel(*module);
  if (!code)
    return conclude(code.failure(), Stage::Backend);
  keep("llvm.ll", [&](raw_ostream &stream) { stream << **code; });
  keep("assembly.s", [&](raw_ostream &stream) {
    if (Result<std::string> assembly = generateCode(
            *llvm::CloneModule(**code), machine, CodeForm::Assembly))
      stream << *assembly;
  });
  Result<std::string> object = generateCode(**code, machine);
  if (!object)
    return conclude(object.failure(), Stage::Backend);

  progress.enter(Stage::Harness);
  if (TrialObserver::current)
    TrialObserver::current->noteCode(*object, machine.target);
  if (machine.target == Target::Sme) {
    for (const OuterProduct *form : findOuterProducts(*object)) {
      if (std::optional<std::string> fault = bench.probe.check(*form))
        return conclude(Failure::unsupported("the emulator " + *fault +
                                             "; see 'tilefuzz doctor'"),
                        Stage::Harness);
      judgement.coverage.instructions.insert(form->name);
    }
  }
  Guest &guest = bench.getGuest(machine.target);
  guest.load(std::move(*object));
  RunOptions runOptions{
      getCheckOptions(scheduled, shouldFreeEverything),
      {signature, {}, {}, ProgramFacts::of(*original).assumedAlignment},
      report.streaming,
      options.seconds};
  std::optional<Observation> observation =
      checkByRunning(guest, *reference, runOptions, judgement.coverage);
  if (!observation)
    return suspicion ? conclude(*suspicion) : success();
  if (machine.target == Target::Sme && !suspicion &&
      observation->failure.verdict == Verdict::Mismatch &&
      isEmulatorsFault(runOptions))
    return conclude(Failure::unsupported(
                        "the emulator does not zero the inactive elements of a "
                        "tile's column when it loads one"),
                    Stage::Harness);
  return conclude(std::move(*observation));
}

TrialReport Trial::run(StringRef program) {
  if (options.trace)
    watch.namePatterns();
  if (succeeded(prepare(program)) && !options.onlyReference &&
      succeeded(transform()) && !options.trace && succeeded(execute()))
    for (size_t index = 0; index < reference->getDataSets().size(); ++index)
      if (std::string tolerance =
              describeTolerance(reference->getFirstExpected(index));
          !tolerance.empty() && judgement.message.empty())
        judgement.message = "inexact arithmetic: compared within " + tolerance;
  if (options.wantsExpected && reference) {
    const std::vector<Lengths> &lengths = judgement.symptom.lengths;
    const Expectation *expected =
        lengths.empty() ? nullptr
                        : reference->getExpected(shownDataSet, lengths[0].svl);
    judgement.expected =
        expected ? *expected : reference->getFirstExpected(shownDataSet);
  }
  return std::move(report);
}

TrialReport tilefuzz::runTrial(Workbench &workbench,
                               const TrialRequest &request,
                               Progress &progress) {
  progress = {};
  progress.since = getOwnCpuSeconds();
  double guestSeconds = workbench.getGuestSeconds();
  if (TrialObserver::current)
    TrialObserver::current->startTrial();
  TrialReport report = Trial(workbench, request, progress).run(request.program);
  if (TrialObserver::current)
    TrialObserver::current->finishTrial();
  progress.enter(Stage::Harness);
  report.judgement.seconds = progress.seconds;
  report.judgement.seconds[static_cast<size_t>(Stage::Execution)] +=
      workbench.getGuestSeconds() - guestSeconds;
  return report;
}
