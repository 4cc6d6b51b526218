// Reducers that remove or simplify ops of any kind.

#include "fuzz/reduce/Reducers.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace tilefuzz;

/// Finds the ops that free `buffer` or a view of it.
static void findDeallocs(Value buffer, SetVector<Operation *> &deallocs) {
  for (Operation *user : buffer.getUsers()) {
    if (isa<memref::DeallocOp>(user))
      deallocs.insert(user);
    else if (isa<ViewLikeOpInterface>(user))
      findDeallocs(user->getResult(0), deallocs);
  }
}

/// Erases `op` if each of its results can have a stand-in.
static void cut(Candidate &candidate, Operation *op) {
  for (Value result : op->getResults()) {
    // The caller owns an argument.
    SetVector<Operation *> deallocs;
    findDeallocs(result, deallocs);
    for (Operation *dealloc : deallocs)
      dealloc->erase();
    if (result.use_empty())
      continue;
    Value standIn = candidate.makeStandIn(op, result.getType());
    if (!standIn)
      return;
    result.replaceAllUsesWith(standIn);
  }
  if (op->use_empty())
    op->erase();
}

static bool isWorthCutting(Operation *op) {
  // A free goes with its buffer.
  if (isa<memref::DeallocOp>(op))
    return false;
  return !isa<arith::ConstantOp>(op) || op->use_empty() ||
         isa<TensorType>(op->getResultTypes().front());
}

void reducers::cutOps(Candidate &candidate) {
  // Level by level: what lies in a loop is not tried until the loop must stay.
  std::map<unsigned, std::vector<Operation *>> levels;
  for (Operation *op : findEditableOps(*candidate.program)) {
    unsigned depth = 0;
    for (Operation *around = op; around; around = around->getParentOp())
      ++depth;
    if (isWorthCutting(op))
      levels[depth].push_back(op);
  }
  for (const std::vector<Operation *> &ops : llvm::make_second_range(levels))
    candidate.offerRuns(
        ops.size(), [&candidate, ops](size_t begin, size_t end) {
          for (Operation *op : ArrayRef(ops).slice(begin, end - begin))
            cut(candidate, op);
        });
}

/// Lets those who read the output of `op` read one of its inputs.
static void offerBufferBypass(Candidate &candidate, linalg::LinalgOp op) {
  Value output = op.getDpsInits().front();
  for (Value input : op.getDpsInputs()) {
    if (!areAlike(input.getType(), output.getType()))
      continue;
    auto merge = [op](Value from, Value to) {
      op->erase();
      // `to` may be a view that only the body of a loop can name.
      DominanceInfo dominance;
      from.replaceUsesWithIf(to, [&](OpOperand &use) {
        return !isa<memref::DeallocOp>(use.getOwner()) &&
               dominance.properlyDominates(to, use.getOwner());
      });
    };
    candidate.offer([=] { merge(output, input); });
    candidate.offer([=] { merge(input, output); });
  }
}

static bool canReplace(Value result, Value operand) {
  if (llvm::all_of(result.getUsers(), llvm::IsaPred<func::ReturnOp>))
    return isa<TensorType>(operand.getType()) ||
           result.getType() == operand.getType();
  return areAlike(result.getType(), operand.getType());
}

void reducers::bypassOps(Candidate &candidate) {
  for (Operation *op : findEditableOps(*candidate.program)) {
    if (auto structured = dyn_cast<linalg::LinalgOp>(op);
        structured && structured.hasPureBufferSemantics() &&
        structured.getNumDpsInits() == 1)
      offerBufferBypass(candidate, structured);
    for (Value result : op->getResults())
      for (Value operand : op->getOperands())
        if (canReplace(result, operand))
          candidate.offer(
              [=]() mutable { result.replaceAllUsesWith(operand); });
  }
}

/// Where any arithmetic will do, it is an addition. What is left is a trait.
static void offerAddition(Candidate &candidate, Operation *op) {
  if (!op->hasTrait<OpTrait::Elementwise>() || op->getNumResults() != 1 ||
      isa<arith::AddIOp, arith::AddFOp>(op))
    return;
  Type type = op->getResultTypes().front();
  SmallVector<Value> terms =
      llvm::filter_to_vector(op->getOperands(), [&](Value operand) {
        return operand.getType() == type;
      });
  if (terms.empty())
    return;
  candidate.offer([=] {
    OpBuilder builder(op);
    if (isa<FloatType>(getElementTypeOrSelf(type)))
      op->replaceAllUsesWith(arith::AddFOp::create(
          builder, op->getLoc(), terms.front(), terms.back()));
    else
      op->replaceAllUsesWith(arith::AddIOp::create(
          builder, op->getLoc(), terms.front(), terms.back()));
  });
}

void reducers::simplifyOps(Candidate &candidate) {
  for (Operation *op : findEditableOps(*candidate.program)) {
    offerAddition(candidate, op);
    if (auto read = dyn_cast<vector::TransferReadOp>(op);
        read && read.getMask())
      candidate.offer([=]() mutable { read.getMaskMutable().clear(); });
    if (auto write = dyn_cast<vector::TransferWriteOp>(op);
        write && write.getMask())
      candidate.offer([=]() mutable { write.getMaskMutable().clear(); });
  }
}
