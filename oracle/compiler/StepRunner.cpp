#include "oracle/compiler/StepRunner.h"

#include "oracle/case/Context.h"
#include "oracle/case/Pipelines.h"
#include "oracle/case/Replacement.h"
#include "oracle/compiler/TransformScript.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace tilefuzz;

/// It is taken twice for each step, and MLIR's
/// own fingerprint, or even `hash_combine`, costs more than many a pass.
uint64_t tilefuzz::fingerprint(ModuleOp module) {
  uint64_t hash = 0;
  auto mix = [&](uint64_t word) {
    hash = (llvm::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15;
  };
  auto mixAddress = [&](const void *address) {
    mix(reinterpret_cast<uintptr_t>(address));
  };
  module.walk([&](Operation *op) {
    mixAddress(op);
    mixAddress(op->getName().getAsOpaquePointer());
    mixAddress(op->getBlock());
    mixAddress(op->getRawDictionaryAttrs().getAsOpaquePointer());
    if (op->getPropertiesStorageSize() > 0)
      mix(op->hashProperties());
    for (OpOperand &operand : op->getOpOperands())
      mixAddress(operand.get().getAsOpaquePointer());
    for (OpResult result : op->getResults())
      mixAddress(result.getType().getAsOpaquePointer());
    for (BlockOperand &successor : op->getBlockOperands())
      mixAddress(successor.get());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (BlockArgument argument : block.getArguments())
          mixAddress(argument.getType().getAsOpaquePointer());
  });
  return hash;
}

/// A pass is built anew for each run, as in mlir-opt, since it may keep state.
/// These are known to keep none, and most cases have several of them.
static bool isWorthKeeping(const Step &step) {
  static const llvm::StringSet<> names{"arm-sme-outer-product-fusion",
                                       "buffer-deallocation-pipeline",
                                       "canonicalize",
                                       "convert-arith-to-arm-sme",
                                       "convert-arm-sme-to-llvm",
                                       "convert-arm-sme-to-scf",
                                       "convert-linalg-to-loops",
                                       "convert-scf-to-cf",
                                       "convert-to-llvm",
                                       "convert-vector-to-arm-sme",
                                       "convert-vector-to-llvm",
                                       "convert-vector-to-scf",
                                       "cse",
                                       "enable-arm-streaming",
                                       "expand-strided-metadata",
                                       "lower-affine",
                                       "lower-vector-mask",
                                       "reconcile-unrealized-casts"};
  return names.contains(getStepName(step));
}

LogicalResult StepRunner::runPasses(const Step &step, ModuleOp module) {
  std::unique_ptr<mlir::PassManager> once;
  std::unique_ptr<mlir::PassManager> &passes =
      isWorthKeeping(step) ? cache[step.text] : once;
  if (!passes) {
    auto parse = [&](StringRef text) {
      auto built = std::make_unique<mlir::PassManager>(
          &context, ModuleOp::getOperationName());
      return succeeded(parsePassPipeline(text, *built, llvm::nulls()))
                 ? std::move(built)
                 : nullptr;
    };
    // Only a pass that is not nested yet has to be asked where it runs.
    std::unique_ptr<mlir::PassManager> built =
        step.text.ends_with(')') ? parse(step.text) : nullptr;
    if (!built) {
      llvm::Expected<Step> nested = nestPass(step, context);
      if (!nested)
        return module.emitError(toString(nested.takeError()));
      built = parse(nested->text);
    }
    if (!built)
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
  // Types are checked when they are made, and only if LLVM has assertions.
  auto checkVectors = [](Operation *op) {
    for (mlir::Type type : op->getResultTypes())
      if (auto vector = dyn_cast<mlir::VectorType>(type);
          vector && llvm::any_of(vector.getShape(),
                                 [](int64_t size) { return size <= 0; }))
        return WalkResult(
            op->emitOpError("gives a vector whose size is not positive"));
    return WalkResult::advance();
  };
  if (succeeded(verify(module)) && !module.walk(checkVectors).wasInterrupted())
    return std::nullopt;
  return Failure{Verdict::InvalidIr,
                 generalizeMessage(errors.getFirstMessage()),
                 "the IR fails the verifier: " + errors.getFirst()};
}

Result<bool> StepRunner::run(const Step &step, ModuleOp module) {
  uint64_t before = fingerprint(module);
  ErrorCollector errors(context);
  if (failed(step.kind == Step::Kind::Script ? runScript(step.text, module)
             : isReplacement(step)           ? applyReplacement(step, module)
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
