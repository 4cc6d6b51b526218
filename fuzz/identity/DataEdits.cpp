// Cures that copy, hide or remove what an op works on.

#include "fuzz/identity/Edits.h"
#include "fuzz/identity/Signature.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace tilefuzz;

Value edits::getSize(OpBuilder &builder, Value shaped, int64_t dim) {
  if (isa<TensorType>(shaped.getType()))
    return tensor::DimOp::create(builder, shaped.getLoc(), shaped, dim);
  return memref::DimOp::create(builder, shaped.getLoc(), shaped, dim);
}

SmallVector<Value> edits::getDynamicSizes(OpBuilder &builder, Value shaped) {
  SmallVector<Value> sizes;
  for (auto [dim, size] :
       llvm::enumerate(cast<ShapedType>(shaped.getType()).getShape()))
    if (ShapedType::isDynamic(size))
      sizes.push_back(getSize(builder, shaped, dim));
  return sizes;
}

Value edits::makeOne(OpBuilder &builder, Location location, Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!getElementTypeOrSelf(type).isIntOrIndexOrFloat() ||
      isa<BaseMemRefType>(type) || (shaped && !shaped.hasStaticShape()))
    return nullptr;
  return arith::ConstantOp::create(builder, location, builder.getOneAttr(type));
}

static Value makeReplacement(OpBuilder &builder, OpResult result) {
  Location location = result.getLoc();
  Type type = result.getType();
  if (Value one = edits::makeOne(builder, location, type))
    return one;
  for (Value operand : llvm::reverse(result.getOwner()->getOperands()))
    if (operand.getType() == type)
      return operand;
  if (auto buffer = dyn_cast<MemRefType>(type);
      buffer && buffer.hasStaticShape() && buffer.getLayout().isIdentity())
    if (Value one =
            edits::makeOne(builder, location, buffer.getElementType())) {
      Value ones = memref::AllocaOp::create(builder, location, buffer);
      linalg::FillOp::create(builder, location, one, ones);
      return ones;
    }
  // No program with this can run, but a compiler can still crash on it or not.
  return UnrealizedConversionCastOp::create(builder, location, type,
                                            ValueRange())
      .getResult(0);
}

bool edits::removeOp(RewriterBase &rewriter, Operation *op) {
  if (op->hasTrait<OpTrait::IsTerminator>())
    return false;
  takeOutOfMask(rewriter, op);
  rewriter.replaceOp(
      op, llvm::map_to_vector(op->getResults(), [&](OpResult result) {
        return makeReplacement(rewriter, result);
      }));
  return true;
}

bool edits::keepFrame(RewriterBase &rewriter, Operation *op) {
  if (!isa<func::FuncOp>(op))
    return false;
  rewriter.getContext()->getOrLoadDialect<LLVM::LLVMDialect>();
  op->setAttr("frame_pointer",
              LLVM::FramePointerKindAttr::get(
                  rewriter.getContext(),
                  LLVM::framePointerKind::FramePointerKind::All));
  // The only effect of this on the backend is that it does not shrink-wrap.
  op->setAttr("passthrough", rewriter.getStrArrayAttr({"sanitize_thread"}));
  return true;
}

bool edits::forbidInlining(RewriterBase &rewriter, Operation *op) {
  if (!isa<func::FuncOp>(op))
    return false;
  op->setAttr("passthrough", rewriter.getStrArrayAttr({"noinline"}));
  return true;
}

/// No analysis follows a scalar through memory.
bool edits::hideOperands(RewriterBase &rewriter, Operation *op) {
  if (isa<tensor::ParallelInsertSliceOp>(op))
    rewriter.setInsertionPoint(op->getParentOp());
  auto top =
      OpBuilder::atBlockBegin(&op->getParentOfType<func::FuncOp>().front());
  bool changed = false;
  for (OpOperand &operand : op->getOpOperands()) {
    Type type = operand.get().getType();
    if (!type.isIntOrIndexOrFloat())
      continue;
    // A cell outside a parallel loop would be shared by its iterations.
    Value cell = memref::AllocaOp::create(
        op->getParentOfType<LoopLikeOpInterface>() ? rewriter : top,
        op->getLoc(), MemRefType::get({}, type));
    memref::StoreOp::create(rewriter, op->getLoc(), operand.get(), cell);
    operand.set(memref::LoadOp::create(rewriter, op->getLoc(), cell));
    changed = true;
  }
  return changed;
}

bool edits::useUnitStrides(RewriterBase &rewriter, Operation *op) {
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<tensor::ExtractSliceOp, tensor::InsertSliceOp>([](auto slice) {
        slice.getStridesMutable().clear();
        slice.setStaticStrides(
            SmallVector<int64_t>(slice.getStaticSizes().size(), 1));
        return true;
      })
      .Default(false);
}

/// Reshapes the part apart from the slicing.
bool edits::keepRank(RewriterBase &rewriter, Operation *op) {
  if (!isa<tensor::ExtractSliceOp, tensor::InsertSliceOp>(op))
    return false;
  bool extracts = isa<tensor::ExtractSliceOp>(op);
  Value part = extracts ? op->getResult(0) : op->getOperand(0);
  auto type = cast<RankedTensorType>(part.getType());
  auto slice = cast<OffsetSizeAndStrideOpInterface>(op);
  auto dropped =
      computeRankReductionMask(slice.getStaticSizes(), type.getShape());
  if (!dropped)
    return false;
  SmallVector<ReassociationIndices> groups(type.getRank());
  for (int64_t dim = 0, kept = 0;
       !groups.empty() && dim < std::ssize(slice.getStaticSizes()); ++dim) {
    groups[std::min(kept, type.getRank() - 1)].push_back(dim);
    kept += !dropped->contains(dim);
  }
  RankedTensorType full = type.clone(slice.getStaticSizes());
  if (!extracts) {
    op->setOperand(0, tensor::ExpandShapeOp::create(rewriter, op->getLoc(),
                                                    full, part, groups,
                                                    slice.getMixedSizes()));
    return true;
  }
  part.setType(full);
  rewriter.setInsertionPointAfter(op);
  auto collapse = tensor::CollapseShapeOp::create(rewriter, op->getLoc(), type,
                                                  part, groups);
  part.replaceAllUsesExcept(collapse, collapse);
  return true;
}

static Value copyTensor(OpBuilder &builder, Value tensor) {
  return bufferization::AllocTensorOp::create(
      builder, tensor.getLoc(), cast<RankedTensorType>(tensor.getType()),
      ValueRange(), tensor);
}

bool edits::copyInit(RewriterBase &rewriter, Operation *op) {
  bool changed = false;
  for (OpOperand *init : getDestinations(op)) {
    if (isComputed(init->get())) {
      init->set(copyTensor(rewriter, init->get()));
      changed = true;
    }
  }
  return changed;
}

bool edits::copySource(RewriterBase &rewriter, Operation *op) {
  auto slice = dyn_cast<tensor::ExtractSliceOp>(op);
  if (!slice)
    return false;
  // To copy all of a shared output in each iteration would be a race.
  Operation *owner = slice.getSource().getParentBlock()->getParentOp();
  if (isa<BlockArgument>(slice.getSource()) &&
      isa<LoopLikeOpInterface>(owner)) {
    rewriter.setInsertionPoint(owner);
    return copyInit(rewriter, owner);
  }
  slice.getSourceMutable().assign(copyTensor(rewriter, slice.getSource()));
  return true;
}

bool edits::copyInEachTrip(RewriterBase &rewriter, Operation *op) {
  auto insert = dyn_cast<tensor::InsertSliceOp>(op);
  if (!insert || !hasTrigger(op, "into-invariant"))
    return false;
  Value invariant = insert.getDest();
  Block *body = op->getBlock();
  rewriter.setInsertionPointToStart(body);
  Value copy = copyTensor(rewriter, invariant);
  invariant.replaceUsesWithIf(copy, [&](OpOperand &use) {
    return use.getOwner() != copy.getDefiningOp() &&
           body->findAncestorOpInBlock(*use.getOwner());
  });
  return true;
}

/// Gives `op` dense copies of its slices and of its strided buffers.
bool edits::copyOperands(RewriterBase &rewriter, Operation *op) {
  takeOutOfMask(rewriter, op);
  bool changed = false;
  for (OpOperand &operand : op->getOpOperands()) {
    Value old = operand.get();
    if (isa<RankedTensorType>(old.getType()) && isInSlice(old)) {
      operand.set(copyTensor(rewriter, old));
    } else if (isStridedBuffer(old) && !op->hasTrait<OpTrait::IsTerminator>()) {
      auto type = cast<MemRefType>(old.getType());
      Value dense = memref::AllocOp::create(
          rewriter, op->getLoc(),
          MemRefType::get(type.getShape(), type.getElementType()),
          getDynamicSizes(rewriter, old));
      memref::CopyOp::create(rewriter, op->getLoc(), old, dense);
      bool isWritten = llvm::is_contained(getDestinations(op), &operand) ||
                       hasEffect<MemoryEffects::Write>(op, old);
      operand.set(dense);
      OpBuilder after(op->getNextNode());
      if (isWritten)
        memref::CopyOp::create(after, op->getLoc(), dense, old);
      memref::DeallocOp::create(after, op->getLoc(), dense);
    }
    changed |= operand.get() != old;
  }
  return changed;
}

bool edits::cloneForLaterUses(RewriterBase &rewriter, Operation *op) {
  Operation *clone = rewriter.clone(*op);
  clone->setDiscardableAttrs(ArrayRef<NamedAttribute>());
  op->replaceUsesWithIf(clone->getResults(), isOutsideLoops);
  return true;
}

bool edits::useLinalgCopy(RewriterBase &rewriter, Operation *op) {
  auto copy = dyn_cast<memref::CopyOp>(op);
  if (copy)
    rewriter.replaceOpWithNewOp<linalg::CopyOp>(op, copy.getSource(),
                                                copy.getTarget());
  return copy != nullptr;
}

bool edits::chooseFirst(RewriterBase &rewriter, Operation *op) {
  auto select = dyn_cast<arith::SelectOp>(op);
  if (select)
    rewriter.replaceOp(op, select.getTrueValue());
  return select != nullptr;
}

/// Replaces each result that the type of the buffer gives by a constant.
bool edits::useStaticMetadata(RewriterBase &rewriter, Operation *op) {
  auto metadata = dyn_cast<memref::ExtractStridedMetadataOp>(op);
  if (!metadata)
    return false;
  MemRefType type = metadata.getSource().getType();
  auto [strides, offset] = type.getStridesAndOffset();
  SmallVector<int64_t> numbers{offset};
  llvm::append_range(numbers, type.getShape());
  llvm::append_range(numbers, strides);
  for (auto [result, number] :
       llvm::zip_equal(op->getResults().drop_front(), numbers))
    if (ShapedType::isStatic(number))
      result.replaceAllUsesWith(
          arith::ConstantIndexOp::create(rewriter, op->getLoc(), number));
  return true;
}
