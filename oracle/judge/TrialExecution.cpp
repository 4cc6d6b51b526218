// Runs a trial's compiled code in a guest.

#include "oracle/compiler/Backend.h"
#include "oracle/judge/TrialObserver.h"
#include "oracle/judge/TrialState.h"
#include "oracle/runner/Disassembler.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace mlir;
using namespace tilefuzz;

Result<Outputs> TrialState::standIn(const Arguments &arguments,
                                    std::optional<unsigned> bits) {
  tilefuzz::Target target = bits ? Target::Sme : Target::Host;
  Guest &guest = warm.getGuest(target);
  llvm::SaveAndRestore standingIn(progress.activity, Activity::StandingIn);
  if (!standInLoaded) {
    OwningOpRef<ModuleOp> plain = original->clone();
    for (const std::string &passes : getLoweringSteps(*plain, target))
      if (Result<bool> changed = warm.runner.run(Step::passes(passes), *plain);
          !changed)
        return changed.failure();
    Result<std::unique_ptr<llvm::Module>> code = translateKernel(*plain);
    if (!code)
      return code.failure();
    MachineSettings generic{target, {}, 0};
    generic.features = CodeNeeds::of(printCode(**code)).getMissing(generic);
    Result<std::string> object = generateCode(**code, generic);
    if (!object)
      return object.failure();
    guest.load(std::move(*object));
    standInLoaded = true;
  }
  unsigned length = bits.value_or(128);
  Result<Execution> execution =
      guest.run({signature,
                 arguments,
                 {length, length},
                 ProgramFacts::of(*original).assumedAlignment,
                 length / 128},
                options.seconds);
  if (!execution)
    return execution.failure();
  return std::move(execution->outputs);
}

/// What remains of `seen` once a known fault of the emulator is made up for.
std::optional<Observation>
TrialState::discountEmulator(Observation seen, const RunOptions &runOptions) {
  auto observe = [&](llvm::Module &code) -> std::optional<Observation> {
    Result<std::string> object = generateObject(code);
    if (!object)
      return seen;
    warm.sme.load(std::move(*object));
    return checkByRunning(warm.sme, *reference, runOptions, judgement.coverage);
  };
  Result<std::unique_ptr<llvm::Module>> code =
      theirCode.empty() ? translateKernel(*module) : readTheirCode();
  if (!code)
    return seen;
  std::unique_ptr<llvm::Module> mended = llvm::CloneModule(**code);
  llvm::scope_exit leaveBackend([&] { progress.enter(Stage::Harness); });
  if (!zeroColumnsBeforeLoads(*mended) ||
      warm.probe.zeroesInactiveColumnElements())
    return seen;
  std::optional<Observation> left = observe(*mended);
  // What our backend gets right without the mend is the fault of theirs.
  if (!theirCode.empty())
    return left || !observe(**code) ? std::optional(seen) : std::nullopt;
  if (left && left->dataSet == seen.dataSet &&
      ArrayRef(left->symptom.lengths).take_front() ==
          ArrayRef(seen.symptom.lengths).take_front())
    return seen;
  return left;
}

/// Notes the outer products of `object`, unless the machine gets one wrong.
std::optional<Failure> TrialState::probeInstructions(StringRef object) {
  NameSet &sound = warm.history.soundProducts;
  for (uint32_t word : readInstructions(object)) {
    const OuterProduct *form = findOuterProduct(word);
    if (!form)
      continue;
    if (std::optional<std::string> fault =
            sound.contains(form->name) ? std::nullopt : warm.probe.check(*form))
      return Failure{Verdict::Unsupported, lackedFeatureCause.str(),
                     (warm.tools.runner.describe() + " " + *fault +
                      "; see 'tilefuzz doctor'")
                         .str()};
    sound.insert(form->name);
    judgement.coverage.instructions.insert(form->name);
  }
  return std::nullopt;
}

LogicalResult TrialState::execute() {
  constexpr llvm::StringLiteral executionStep = "execution";
  progress.step.set(backendStep);
  progress.lastChanger = {};
  startTiming(Stage::Backend, backendStep);
  Result<std::string> object = compile();
  if (!object)
    return conclude(object.failure(), Stage::Backend);

  stopTiming(backendStep);
  if (TrialObserver::current)
    TrialObserver::current->noteCode(*object, machine.target);
  bool onSme = machine.target == Target::Sme;
  if (std::optional<Failure> failure =
          onSme ? probeInstructions(*object) : std::nullopt)
    return conclude(*failure, Stage::Harness);
  Guest &guest = warm.getGuest(machine.target);
  guest.load(std::move(*object), onSme && !hasFeature(machine, "sve"));
  RunOptions runOptions{
      getCheckOptions(scheduled, shouldFreeEverything),
      {signature, {}, {}, ProgramFacts::of(*original).assumedAlignment},
      report.streaming,
      std::min(options.seconds, getLimit(executionStep))};
  runOptions.lengths = lengthsToRun;
  double earlierSeconds = guest.getCpuSeconds();
  std::optional<Observation> observation =
      checkByRunning(guest, *reference, runOptions, judgement.coverage);
  if (!observation || observation->failure.verdict != Verdict::Timeout)
    warm.history.hangs.noteSeconds(executionStep,
                                   guest.getCpuSeconds() - earlierSeconds);
  else if (runOptions.seconds < options.seconds)
    observation->symptom.earlyStop = "";
  if (!observation)
    return suspicion ? conclude(*suspicion) : success();
  if (onSme && observation->failure.verdict == Verdict::Mismatch)
    observation = discountEmulator(std::move(*observation), runOptions);
  if (!observation && suspicion)
    return conclude(*suspicion);
  if (!observation)
    return conclude(
        Failure{Verdict::Unsupported, emulatorFaultCause.str(),
                "the emulator does not zero the inactive elements of a "
                "tile's column when it loads one"},
        Stage::Harness);
  return conclude(std::move(*observation));
}
