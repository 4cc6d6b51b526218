#include "oracle/schedule/StepRunner.h"

#include "oracle/case/Context.h"
#include "oracle/schedule/Pipelines.h"
#include "oracle/schedule/Script.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using namespace tilefuzz;

/// Changes whenever the IR does. MLIR's own fingerprint is a cryptographic
/// hash, which costs more than many a pass.
static llvm::hash_code fingerprint(ModuleOp module) {
  llvm::hash_code hash{};
  module.walk([&](Operation *op) {
    hash = llvm::hash_combine(hash, op, op->getName(), op->getBlock(),
                              op->getRawDictionaryAttrs(), op->hashProperties(),
                              llvm::hash_combine_range(op->getOperands()),
                              llvm::hash_combine_range(op->getResultTypes()),
                              llvm::hash_combine_range(op->getSuccessors()));
    for (Region &region : op->getRegions())
      for (Block &block : region)
        hash = llvm::hash_combine(
            hash, llvm::hash_combine_range(block.getArgumentTypes()));
  });
  return hash;
}

/// Most passes are built anew for each run, as in mlir-opt, since one may keep
/// state. These spend longer collecting their patterns than applying them.
static bool isWorthKeeping(const Step &step) {
  return llvm::is_contained(
      {"canonicalize", "buffer-deallocation-pipeline", "convert-to-llvm"},
      getStepName(step));
}

LogicalResult StepRunner::runPasses(const Step &step, ModuleOp module) {
  std::unique_ptr<PassManager> once;
  std::unique_ptr<PassManager> &passes =
      isWorthKeeping(step) ? cache[step.text] : once;
  if (!passes) {
    llvm::Expected<Step> nested = nestPass(step, context);
    if (!nested)
      return module.emitError(toString(nested.takeError()));
    auto built =
        std::make_unique<PassManager>(&context, ModuleOp::getOperationName());

    if (failed(parsePassPipeline(nested->text, *built, llvm::nulls())))
      return module.emitError("cannot nest '" + step.text + "' in a module");
    // The caller verifies after the step, but a registered pipeline must not be
    // able to mend in its last pass what its first has broken.
    built->enableVerifier(!PassInfo::lookup(getStepName(step)));
    passes = std::move(built);
  }
  return passes->run(module);
}

static std::optional<Failure> findInvalidIr(ModuleOp module) {
  ErrorCollector errors(*module.getContext());
  if (succeeded(verify(module)))
    return std::nullopt;
  return Failure{Verdict::InvalidIr,
                 generalizeMessage(errors.getFirstMessage()),
                 "the IR fails the verifier: " + errors.getFirst()};
}

Result<bool> StepRunner::run(const Step &step, ModuleOp module) {
  llvm::hash_code before = fingerprint(module);
  ErrorCollector errors(context);
  if (failed(step.kind == Step::Kind::Script ? runScript(step.text, module)
                                             : runPasses(step, module))) {
    // A step that gives up may leave anything behind. The IR is what is wrong
    // only if the step stopped because a verifier within it said so.
    std::optional<Failure> invalid = findInvalidIr(module);
    if (invalid &&
        invalid->cause == generalizeMessage(errors.getFirstMessage()))
      return *invalid;
    return Failure::refused(
        (getStepName(step) + " declined: " +
         (errors.getFirst().empty() ? "it gave no reason" : errors.getFirst()))
            .str());
  }
  if (fingerprint(module) == before)
    return false;
  if (std::optional<Failure> invalid = findInvalidIr(module))
    return *invalid;
  return true;
}
