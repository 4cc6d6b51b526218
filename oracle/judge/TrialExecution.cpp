// Compiles a trial's lowered IR, and runs it in a guest.

#include "oracle/compiler/Backend.h"
#include "oracle/compiler/EntryPoint.h"
#include "oracle/judge/TrialObserver.h"
#include "oracle/judge/TrialState.h"

#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace mlir;
using namespace tilefuzz;

Result<std::unique_ptr<llvm::Module>>
TrialState::translateKernel(ModuleOp lowered) {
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
    Result<std::string> object = generateCode(**code, {target, {}, 0});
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

/// Whether the code agrees with the reference once a known fault of the
/// emulator is made up for.
bool TrialState::isEmulatorsFault(const RunOptions &runOptions) {
  Result<std::unique_ptr<llvm::Module>> code = translateKernel(*module);
  if (!zeroColumnsBeforeLoads(**code) ||
      warm.probe.zeroesInactiveColumnElements())
    return false;
  Result<std::string> object = generateCode(**code, settings.machine);
  if (!object)
    return false;
  warm.emulated.load(std::move(*object));
  return !checkByRunning(warm.emulated, *reference, runOptions,
                         judgement.coverage);
}

LogicalResult TrialState::execute() {
  constexpr llvm::StringLiteral executionStep = "execution";
  const MachineSettings &machine = settings.machine;
  progress.step.set(backendStep);
  progress.lastChanger = {};
  startTiming(Stage::Backend, backendStep);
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

  stopTiming(backendStep);
  if (TrialObserver::current)
    TrialObserver::current->noteCode(*object, machine.target);
  if (machine.target == Target::Sme) {
    for (const OuterProduct *form : findOuterProducts(*object)) {
      if (std::optional<std::string> fault = warm.probe.check(*form))
        return conclude(Failure::unsupported("the emulator " + *fault +
                                             "; see 'tilefuzz doctor'"),
                        Stage::Harness);
      judgement.coverage.instructions.insert(form->name);
    }
  }
  Guest &guest = warm.getGuest(machine.target);
  guest.load(std::move(*object));
  RunOptions runOptions{
      getCheckOptions(scheduled, shouldFreeEverything),
      {signature, {}, {}, ProgramFacts::of(*original).assumedAlignment},
      report.streaming,
      std::min(options.seconds, getLimit(executionStep))};
  runOptions.lengths = getLengthsToRun(**code);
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
  if (machine.target == Target::Sme && !suspicion &&
      observation->failure.verdict == Verdict::Mismatch &&
      isEmulatorsFault(runOptions))
    return conclude(Failure::unsupported(
                        "the emulator does not zero the inactive elements of a "
                        "tile's column when it loads one"),
                    Stage::Harness);
  return conclude(std::move(*observation));
}
