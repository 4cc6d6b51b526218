#include "oracle/judge/RealChange.h"

#include "mlir/IR/OperationSupport.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;

/// Leaves out where constants stand and how many copies each has, which depends
/// on how often a driver has run.
static llvm::hash_code hashFolded(ModuleOp module) {
  std::ignore = applyPatternsGreedily(module, FrozenRewritePatternSet());
  llvm::DenseMap<mlir::Value, llvm::hash_code> values;
  llvm::hash_code whole(0);
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    llvm::hash_code hash =
        llvm::hash_combine(op->getName(), op->getAttrDictionary(),
                           llvm::hash_combine_range(op->getResultTypes()));
    if (op->hasTrait<OpTrait::ConstantLike>()) {
      values[op->getResult(0)] = hash;
      return;
    }
    for (mlir::Value operand : op->getOperands())
      hash = llvm::hash_combine(hash,
                                values.lookup_or(operand, llvm::hash_code(0)));
    whole = llvm::hash_combine(whole, hash);
    for (OpResult result : op->getResults())
      values[result] = llvm::hash_combine(whole, result.getResultNumber());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (BlockArgument argument : block.getArguments())
          values[argument] = whole =
              llvm::hash_combine(whole, argument.getType());
  });
  return whole;
}

bool tilefuzz::differBeyondFolding(ModuleOp before, ModuleOp after) {
  return hashFolded(before) != hashFolded(after);
}
