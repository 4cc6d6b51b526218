// Follows tensors and their extents back through updates and loops.

#include "passes/fuse-slices/Tensors.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace tilefuzz::slices {

LoopLikeOpInterface asTensorLoop(Operation *op) {
  if (!isa_and_present<scf::ForOp, scf::ForallOp>(op))
    return nullptr;
  return cast<LoopLikeOpInterface>(op);
}

Block *getBody(LoopLikeOpInterface loop) { return &loop->getRegion(0).front(); }

std::optional<unsigned> getInitIndex(OpOperand &use) {
  LoopLikeOpInterface loop = asTensorLoop(use.getOwner());
  if (!loop)
    return std::nullopt;
  for (auto [index, init] : llvm::enumerate(loop.getInitsMutable()))
    if (&init == &use)
      return index;
  return std::nullopt;
}

bool isDefinedIn(Value value, Operation *op) {
  return op->isAncestor(value.getParentBlock()->getParentOp());
}

std::optional<unsigned> getValidDim(tensor::DimOp op) {
  auto type = dyn_cast<RankedTensorType>(op.getSource().getType());
  std::optional<int64_t> dim = op.getConstantIndex();
  if (!type || !dim || *dim < 0 || *dim >= type.getRank())
    return std::nullopt;
  return *dim;
}

/// Unlike an scf.forall, an scf.for may yield a tensor of another shape.
static bool keepsShape(LoopLikeOpInterface loop, unsigned index) {
  Value argument = loop.getRegionIterArgs()[index];
  auto type = dyn_cast<RankedTensorType>(argument.getType());
  if (isa<scf::ForallOp>(*loop) || (type && type.hasStaticShape()))
    return true;
  Value yielded = loop.getYieldedValues()[index];
  while (yielded && isa<OpResult>(yielded) && isDefinedIn(yielded, loop))
    yielded = getUpdatedTensor(yielded);
  return yielded == argument;
}

Value getUpdatedTensor(Value tensor) {
  if (auto argument = dyn_cast<BlockArgument>(tensor)) {
    LoopLikeOpInterface loop = asTensorLoop(argument.getOwner()->getParentOp());
    if (!loop)
      return nullptr;
    unsigned index =
        argument.getArgNumber() - loop.getLoopInductionVars()->size();
    return keepsShape(loop, index) ? loop.getInits()[index] : nullptr;
  }
  auto result = cast<OpResult>(tensor);
  unsigned index = result.getResultNumber();
  if (LoopLikeOpInterface loop = asTensorLoop(result.getOwner()))
    return keepsShape(loop, index) ? loop.getInits()[index] : nullptr;
  if (auto op = dyn_cast<DestinationStyleOpInterface>(result.getOwner());
      op && index < op.getNumDpsInits())
    return op.getDpsInits()[index];
  if (auto op = dyn_cast<tensor::CastOp>(result.getOwner());
      op && isa<RankedTensorType>(op.getSource().getType()))
    return op.getSource();
  return nullptr;
}

static OpFoldResult getSliceExtent(tensor::ExtractSliceOp slice, unsigned dim) {
  llvm::SmallBitVector dropped = slice.getDroppedDims();
  for (auto [sourceDim, size] : llvm::enumerate(slice.getMixedSizes()))
    if (!dropped.test(sourceDim) && dim-- == 0)
      return size;
  llvm_unreachable("the dimension is in range");
}

ExtentSource findExtent(Value tensor, unsigned dim) {
  while (true) {
    auto type = cast<RankedTensorType>(tensor.getType());
    if (!type.isDynamicDim(dim))
      return {getAsIndexOpFoldResult(type.getContext(), type.getDimSize(dim))};
    if (auto empty = tensor.getDefiningOp<tensor::EmptyOp>())
      return {empty.getDynamicSize(dim)};
    if (auto slice = tensor.getDefiningOp<tensor::ExtractSliceOp>())
      return {getSliceExtent(slice, dim)};
    Value updated = getUpdatedTensor(tensor);
    if (!updated)
      return {nullptr, tensor, dim};
    tensor = updated;
  }
}

OpFoldResult createExtent(OpBuilder &builder, Location loc, Value tensor,
                          unsigned dim) {
  ExtentSource source = findExtent(tensor, dim);
  if (!source.size)
    return tensor::DimOp::create(builder, loc, source.tensor, source.dim)
        .getResult();
  if (cast<RankedTensorType>(tensor.getType()).isDynamicDim(dim))
    return getValueOrCreateConstantIndexOp(builder, loc, source.size);
  return source.size;
}

Value castIfNeeded(OpBuilder &builder, Value tensor, Type type) {
  if (tensor.getType() == type)
    return tensor;
  return tensor::CastOp::create(builder, tensor.getLoc(), type, tensor);
}

Value unshareEmpty(OpBuilder &builder, Value tensor) {
  auto empty = tensor.getDefiningOp<tensor::EmptyOp>();
  if (!empty || tensor.hasOneUse())
    return tensor;
  return builder.clone(*empty)->getResult(0);
}

void forwardDims(RewriterBase &rewriter, Value tensor, Value sameShape) {
  rewriter.replaceUsesWithIf(tensor, sameShape, [](OpOperand &use) {
    return isa<tensor::DimOp>(use.getOwner());
  });
}

bool isOnlyReader(Operation *op, Value value) {
  return llvm::all_of(value.getUsers(), [&](Operation *user) {
    return user == op || isa<tensor::DimOp>(user);
  });
}

/// Answers the tensor.dim users of `op` without it, if it has no others.
static bool releaseShape(RewriterBase &rewriter, Operation *op) {
  bool isLinalg = isa<linalg::LinalgOp>(op);
  if (!llvm::all_of(op->getUsers(), [&](Operation *user) {
        auto dimOp = dyn_cast<tensor::DimOp>(user);
        return dimOp && (isLinalg || getValidDim(dimOp));
      }))
    return false;
  if (isLinalg) {
    for (Value result : op->getResults())
      forwardDims(rewriter, result, getUpdatedTensor(result));
    return true;
  }
  OpBuilder::InsertionGuard guard(rewriter);
  for (Operation *user : llvm::to_vector(op->getUsers())) {
    rewriter.setInsertionPoint(user);
    unsigned dim = *getValidDim(cast<tensor::DimOp>(user));
    rewriter.replaceOp(user, getValueOrCreateConstantIndexOp(
                                 rewriter, user->getLoc(),
                                 findExtent(op->getResult(0), dim).size));
  }
  return true;
}

void eraseIfUnread(RewriterBase &rewriter, Operation *op) {
  llvm::SetVector<Operation *> pending;
  auto enqueue = [&](Operation *next) {
    if (isa_and_present<linalg::LinalgOp, tensor::ExtractSliceOp,
                        tensor::EmptyOp>(next))
      pending.insert(next);
  };
  enqueue(op);
  while (!pending.empty()) {
    Operation *next = pending.pop_back_val();
    if (!isMemoryEffectFree(next) || !releaseShape(rewriter, next))
      continue;
    for (Value operand : next->getOperands())
      enqueue(operand.getDefiningOp());
    rewriter.eraseOp(next);
  }
}

} // namespace tilefuzz::slices
