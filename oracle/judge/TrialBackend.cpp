// Takes a trial's lowered IR through LLVM, to an object file.

#include "oracle/compiler/Backend.h"
#include "oracle/compiler/EntryPoint.h"
#include "oracle/judge/TrialState.h"

#include "llvm/Transforms/Utils/Cloning.h"

using namespace mlir;
using namespace tilefuzz;

std::optional<Failure> TrialState::completeKernel(llvm::Module &code) {
  if (llvm::Function *kernel = code.getFunction(settings.entry))
    report.streaming = kernel->hasFnAttribute("aarch64_pstate_sm_body") ||
                       kernel->hasFnAttribute("aarch64_pstate_sm_enabled");
  return addEntryPoint(code, settings.entry, signature);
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

/// Says what `machine` has and the machine that would run its code has not.
std::optional<Failure> TrialState::findLack() const {
  bool onSme = machine.target == Target::Sme;
  std::optional<std::string> feature;
  if (onSme && warm.tools.abilities)
    feature = warm.tools.abilities->findLack(machine);
  else if (!onSme && !(machine.cpu + machine.features).empty())
    feature = Abilities::ofHost().findLack(machine);
  if (std::optional<std::string> unknown =
          warm.tools.hasToolchain() ? std::nullopt : findUnknownName(machine))
    return Failure::unsupported(*unknown);
  if (!feature)
    return std::nullopt;
  return Failure{Verdict::Unsupported, lackedFeatureCause.str(),
                 ((onSme ? warm.tools.runner : Runner()).describe() +
                  " lacks the feature " + *feature)
                     .str()};
}

/// Settles the features and the lengths for `code`, which is LLVM IR.
std::optional<Failure> TrialState::fitMachineTo(StringRef code) {
  CodeNeeds needs = CodeNeeds::of(code);
  std::string missing = needs.getMissing(settings.machine);
  progress.addedFeatures.set(missing);
  machine = addFeatures(settings.machine, missing);
  report.streaming |= needs.hasStreamingVectors && !needs.hasSveVectors;
  lengthsToRun = getLengthsToRun(needs);
  return missing.empty() ? std::nullopt : findLack();
}

/// The optimizer is a step of its own, in the midst of the backend's.
std::optional<Failure> TrialState::runOptimizer(RunOptimizer run) {
  if (machine.llvmPasses.empty())
    return std::nullopt;
  progress.inOptimizer = true;
  progress.step.set(optimizerStep);
  startTiming(Stage::Backend, optimizerStep);
  Bisection bisection{options.inquiry.optimizerLimit};
  std::optional<Failure> failure = run(bisection);
  report.optimizerPasses = std::move(bisection.passes);
  if (failure)
    return failure;
  stopTiming(optimizerStep);
  progress.inOptimizer = false;
  progress.step.set(backendStep);
  startTiming(Stage::Backend, backendStep);
  return std::nullopt;
}

Result<std::string> TrialState::generateObject(llvm::Module &code) {
  keep("llvm.ll", [&](raw_ostream &stream) { stream << code; });
  if (std::optional<Failure> failure = runOptimizer([&](Bisection &bisection) {
        std::optional<Failure> failure =
            optimize(code, machine, bisection,
                     [&](StringRef pass) { progress.step.set(pass); });
        progress.step.set(optimizerStep);
        keep("optimized.ll", [&](raw_ostream &stream) { stream << code; });
        return failure;
      }))
    return *failure;
  keep("assembly.s", [&](raw_ostream &stream) {
    if (Result<std::string> assembly =
            generateCode(*llvm::CloneModule(code), machine, CodeForm::Assembly))
      stream << *assembly;
  });
  return generateCode(code, machine);
}

Result<std::string> TrialState::compile() {
  if (warm.tools.hasToolchain() &&
      options.inquiry.toolchainsShare > loweringStepCount)
    return compileExternally();
  if (external.ir.legibility != Legibility::Whole)
    return Failure::unsupported("LLVM 22 cannot read the lowered IR");
  Result<std::unique_ptr<llvm::Module>> code = translateKernel(*module);
  if (!code)
    return code.failure();
  if (std::optional<Failure> failure = fitMachineTo(printCode(**code)))
    return *failure;
  return generateObject(**code);
}
