// Compiles a trial's lowered IR, and runs it in a guest.

#include "oracle/compiler/Backend.h"
#include "oracle/compiler/EntryPoint.h"
#include "oracle/judge/TrialObserver.h"
#include "oracle/judge/TrialState.h"

#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace mlir;
using namespace tilefuzz;

std::optional<Failure> TrialState::completeKernel(llvm::Module &code) {
  if (llvm::Function *kernel = code.getFunction(settings.entry))
    report.streaming = kernel->hasFnAttribute("aarch64_pstate_sm_body") ||
                       kernel->hasFnAttribute("aarch64_pstate_sm_enabled");
  std::optional<Failure> failure =
      addEntryPoint(code, settings.entry, signature);
  if (reference)
    lengthsToRun = getLengthsToRun(code);
  return failure;
}

Result<std::unique_ptr<llvm::Module>>
TrialState::translateKernel(ModuleOp lowered) {
  Result<std::unique_ptr<llvm::Module>> code = translate(lowered, llvmContext);
  if (!code)
    return code;
  if (std::optional<Failure> failure = completeKernel(**code))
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
  auto isRight = [&](llvm::Module &code) {
    Result<std::string> object = generateCode(code, settings.machine);
    if (!object)
      return false;
    warm.emulated.load(std::move(*object));
    return !checkByRunning(warm.emulated, *reference, runOptions,
                           judgement.coverage);
  };
  Result<std::unique_ptr<llvm::Module>> code =
      theirCode.empty() ? translateKernel(*module) : readTheirCode();
  if (!code)
    return false;
  std::unique_ptr<llvm::Module> mended = llvm::CloneModule(**code);
  // What our backend gets right without the mend is the fault of theirs.
  return zeroColumnsBeforeLoads(*mended) &&
         !warm.probe.zeroesInactiveColumnElements() && isRight(*mended) &&
         (theirCode.empty() || !isRight(**code));
}

Result<std::string> TrialState::generateObject(llvm::Module &code) {
  keep("llvm.ll", [&](raw_ostream &stream) { stream << code; });
  keep("assembly.s", [&](raw_ostream &stream) {
    if (Result<std::string> assembly = generateCode(
            *llvm::CloneModule(code), settings.machine, CodeForm::Assembly))
      stream << *assembly;
  });
  return generateCode(code, settings.machine);
}

Result<std::string> TrialState::compile() {
  if (warm.tools.hasToolchain() &&
      options.inquiry.toolchainsShare > loweringStepCount)
    return compileExternally();
  if (external.ir.legibility != Legibility::Whole)
    return Failure::unsupported("LLVM 22 cannot read the lowered IR");
  Result<std::unique_ptr<llvm::Module>> code = translateKernel(*module);
  return code ? generateObject(**code) : code.failure();
}

LogicalResult TrialState::execute() {
  constexpr llvm::StringLiteral executionStep = "execution";
  const MachineSettings &machine = settings.machine;
  progress.step.set(backendStep);
  progress.lastChanger = {};
  startTiming(Stage::Backend, backendStep);
  Result<std::string> object = compile();
  if (!object)
    return conclude(object.failure(), Stage::Backend);

  stopTiming(backendStep);
  if (TrialObserver::current)
    TrialObserver::current->noteCode(*object, machine.target);
  if (machine.target == Target::Sme) {
    for (const OuterProduct *form : findOuterProducts(*object)) {
      NameSet &sound = warm.history.soundProducts;
      if (std::optional<std::string> fault = sound.contains(form->name)
                                                 ? std::nullopt
                                                 : warm.probe.check(*form))
        return conclude(Failure::unsupported("the emulator " + *fault +
                                             "; see 'tilefuzz doctor'"),
                        Stage::Harness);
      sound.insert(form->name);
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
  if (machine.target == Target::Sme && !suspicion &&
      observation->failure.verdict == Verdict::Mismatch &&
      isEmulatorsFault(runOptions))
    return conclude(Failure::unsupported(
                        "the emulator does not zero the inactive elements of a "
                        "tile's column when it loads one"),
                    Stage::Harness);
  return conclude(std::move(*observation));
}
