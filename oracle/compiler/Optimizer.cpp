#include "oracle/compiler/Optimizer.h"

#include "oracle/compiler/Backend.h"

#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Support/Regex.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace tilefuzz;

std::optional<std::string> tilefuzz::findForbiddenPass(StringRef passes) {
  static const Regex forbidden(
      "(^|[,( ])((dot|view|pgo|memprof|ctx|insert-gcov|function-import)[^,()]*|"
      "[^,()]*(profile|/)[^,()]*)");
  SmallVector<StringRef> groups;
  if (!forbidden.match(passes, &groups))
    return std::nullopt;
  return ("the pass '" + groups[2] + "' may touch files, so it cannot be used")
      .str();
}

std::optional<std::string>
tilefuzz::findBadPasses(const MachineSettings &machine) {
  if (std::optional<std::string> reason = findForbiddenPass(machine.llvmPasses))
    return reason;
  ModulePassManager passes;
  if (Error error = PassBuilder(getTargetMachine(machine))
                        .parsePassPipeline(passes, machine.llvmPasses))
    return toString(std::move(error));
  return std::nullopt;
}

std::vector<std::string> tilefuzz::getOptFlags(const MachineSettings &machine) {
  std::vector<std::string> flags = getTargetFlags(machine);
  append_values(flags, "-S", "-passes=" + machine.llvmPasses);
  return flags;
}

std::optional<Failure>
tilefuzz::optimize(Module &module, const MachineSettings &machine,
                   Bisection &bisection,
                   function_ref<void(StringRef)> enterPass) {
  if (std::optional<std::string> reason = findForbiddenPass(machine.llvmPasses))
    return Failure::unsupported(*reason);
  // `opt` knows nothing of the code generator's level or flags.
  MachineSettings forOpt = machine;
  forOpt.optLevel = 0;
  forOpt.backendFlags.clear();
  TargetMachine *target = getTargetMachine(forOpt);
  if (!target)
    return Failure::unsupported("this LLVM was built without the target");
  module.setTargetTriple(target->getTargetTriple());
  module.setDataLayout(target->createDataLayout());

  PassInstrumentationCallbacks callbacks;
  auto getName = [&](StringRef className) {
    StringRef name = callbacks.getPassNameForClassName(className);
    return name.empty() ? className : name;
  };
  OptNoneInstrumentation optNone(/*DebugLogging=*/false);
  optNone.registerCallbacks(callbacks);
  if (bisection.limit)
    callbacks.registerShouldRunOptionalPassCallback(
        [&](StringRef className, const Any &) {
          if (bisection.passes.size() >= *bisection.limit)
            return false;
          bisection.passes.push_back(getName(className).str());
          return true;
        });
  if (enterPass)
    callbacks.registerBeforeNonSkippedPassCallback(
        [&](StringRef className, const Any &) {
          enterPass(getName(className));
        });

  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  PassBuilder builder(target, {}, std::nullopt, &callbacks);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);
  ModulePassManager passes;
  if (Error error = builder.parsePassPipeline(passes, machine.llvmPasses))
    return Failure::unsupported("the LLVM passes cannot run: " +
                                toString(std::move(error)));
  passes.run(module, modules);
  return findInvalidity(module);
}
