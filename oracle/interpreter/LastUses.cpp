// A use is the last if it is the last in each block around it, and no loop lies
// between it and the definition.

#include "oracle/interpreter/LastUses.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace tilefuzz::interp {

LastUses::LastUses(Operation *function) {
  function->walk<WalkOrder::PreOrder>([&](Operation *user) {
    for (Value value : user->getOperands()) {
      if (!isa<TensorType, VectorType>(value.getType()))
        continue;
      Operation *op = user;
      for (; op->getParentRegion() != value.getParentRegion();
           op = op->getParentOp())
        lastUsers[{value, op->getBlock()}] = op;
      lastUsers[{value, op->getBlock()}] = op;
      if (op->getBlock() != value.getParentBlock())
        liveOut.insert(value);
    }
  });
}

Operation *LastUses::findLastUser(Value value) const {
  if (liveOut.contains(value))
    return nullptr;
  return lastUsers.lookup({value, value.getParentBlock()});
}

/// Whether `op` runs at most one of its regions, and that once.
static bool runsOnce(Operation *op) {
  return isa<scf::IfOp, scf::IndexSwitchOp, affine::AffineIfOp, vector::MaskOp>(
      op);
}

bool LastUses::isLastUse(Value value, Operation *user) const {
  if (!findLastUser(value) || llvm::count(user->getOperands(), value) != 1)
    return false;
  for (Region &region : user->getRegions())
    for (Block &block : region)
      if (lastUsers.contains({value, &block}))
        return false;
  for (Operation *op = user; lastUsers.lookup({value, op->getBlock()}) == op;) {
    if (op->getBlock() == value.getParentBlock())
      return true;
    op = op->getParentOp();
    // vector.mask reads its own operands after its region has run.
    if (!runsOnce(op) || llvm::is_contained(op->getOperands(), value))
      return false;
  }
  return false;
}

} // namespace tilefuzz::interp
