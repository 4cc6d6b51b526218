#include "fuzz/identity/AccessFacts.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;
using affine::AffineForOp;

/// Null unless `op` reads or writes a buffer.
static Value getAccessedBuffer(Operation *op) {
  auto buffer = llvm::find_if(op->getOperands(), [](Value operand) {
    return isa<MemRefType>(operand.getType());
  });
  bool accesses =
      hasEffect<MemoryEffects::Read>(op) || hasEffect<MemoryEffects::Write>(op);
  return accesses && buffer != op->operand_end() ? *buffer : Value();
}

/// Innermost first.
static SmallVector<Operation *> getAffineLoopsAround(Operation *op) {
  SmallVector<Operation *> loops;
  while ((op = op->getParentOp()))
    if (isa<AffineForOp, affine::AffineParallelOp>(op))
      loops.push_back(op);
  return loops;
}

/// Whether an op in `scope`, other than `op`, has this effect on its buffer.
template <typename Effect>
static bool hasOtherAccess(Operation *scope, Operation *op) {
  Value buffer = getAccessedBuffer(op);
  return llvm::any_of(buffer.getUsers(), [&](Operation *user) {
    return user != op && scope->isAncestor(user) &&
           hasEffect<Effect>(user, buffer);
  });
}

/// The loops whose counters are the indices of `op`. Absent unless each index
/// is a constant, or the counter of a loop of its own.
static std::optional<SetVector<Operation *>> getIndexingLoops(Operation *op) {
  auto map = op->getAttrOfType<AffineMapAttr>("map");
  if (!map)
    return std::nullopt;
  ValueRange operands =
      op->getOperands().take_back(map.getValue().getNumInputs());
  SetVector<Operation *> loops;
  for (AffineExpr index : map.getValue().getResults()) {
    if (isa<AffineConstantExpr>(index))
      continue;
    auto dim = dyn_cast<AffineDimExpr>(index);
    AffineForOp loop =
        dim ? affine::getForInductionVarOwner(operands[dim.getPosition()])
            : nullptr;
    if (!loop || !loops.insert(loop))
      return std::nullopt;
  }
  return loops;
}

bool tilefuzz::isDependentAccess(Operation *op) {
  SmallVector<Operation *> loops = getAffineLoopsAround(op);
  if (loops.empty() || !getAccessedBuffer(op))
    return false;
  if (hasOtherAccess<MemoryEffects::Write>(loops.back(), op))
    return true;
  std::optional<SetVector<Operation *>> indexing = getIndexingLoops(op);
  return hasEffect<MemoryEffects::Write>(op) &&
         (!indexing || indexing->size() < loops.size() ||
          hasOtherAccess<MemoryEffects::Read>(loops.back(), op));
}

bool tilefuzz::isIrregularAccess(Operation *op) {
  SmallVector<Operation *> loops = getAffineLoopsAround(op);
  auto isPlain = [](Operation *each) {
    auto loop = dyn_cast<AffineForOp>(each);
    return loop && loop.hasConstantBounds() && loop.getStepAsInt() == 1 &&
           loop.getConstantLowerBound() < loop.getConstantUpperBound();
  };
  return getAccessedBuffer(op) &&
         (!getIndexingLoops(op) || !llvm::all_of(loops, isPlain) ||
          op->getParentOfType<affine::AffineIfOp>());
}

template <typename Effect>
static bool overwritesAccessed(Operation *op) {
  if (!hasEffect<MemoryEffects::Write>(op) || !getAccessedBuffer(op))
    return false;
  for (Operation *loop : getAffineLoopsAround(op))
    while ((loop = loop->getPrevNode()))
      if (hasOtherAccess<Effect>(loop, op))
        return true;
  return false;
}

bool tilefuzz::overwritesInput(Operation *op) {
  return overwritesAccessed<MemoryEffects::Read>(op);
}

bool tilefuzz::overwritesOutput(Operation *op) {
  return overwritesAccessed<MemoryEffects::Write>(op);
}
