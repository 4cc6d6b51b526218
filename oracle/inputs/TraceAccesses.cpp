// Traces the ops that touch a part of a tensor or a memref, and their masks.

#include "oracle/inputs/Tracer.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace tilefuzz::sizing;

/// `part` is the slice itself: the result, or what is inserted.
void Tracer::traceSlice(OffsetSizeAndStrideOpInterface op, Value whole,
                        Value part, const llvm::SmallBitVector &dropped) {
  Terms shape;
  for (auto [dim, offset, size, stride, wholeSize] :
       llvm::enumerate(getAll(op.getMixedOffsets()), getAll(op.getMixedSizes()),
                       getAll(op.getMixedStrides()), getShape(whole))) {
    needAtMost(1, stride);
    needAtMost(0, size);
    needWithin(offset, (size - 1) * stride + 1, wholeSize);
    if (dependsOnScalarsAlone(size))
      giveRole(size, Role::Count);
    wishAtMost(2, size);
    if (!dropped.test(dim))
      shape.push_back(size);
  }
  if (part.getDefiningOp() == op) {
    setShape(part, shape);
    return;
  }
  needEqual(shape, getShape(part));
  limitLoops(shape);
  forward(whole, op->getResults());
}

/// `lanes` has the extent of the access in the last dimensions.
void Tracer::traceElement(Value shaped, ArrayRef<Term> indices,
                          ArrayRef<Term> lanes) {
  for (auto [index, size] : llvm::zip(llvm::reverse(indices),
                                      Terms(llvm::reverse(getShape(shaped))))) {
    needWithin(index, lanes.empty() ? 1 : lanes.consume_back(), size);
  }
}

/// How many lanes of each dimension of `type` the mask, if any, lets through.
Terms Tracer::getActiveLanes(VectorType type, Value mask) {
  Terms lanes;
  Term vscale = problem.terms.makeLeaf(Operator::VScale);
  for (auto [size, isScalable] :
       llvm::zip_equal(type.getShape(), type.getScalableDims()))
    lanes.push_back(isScalable ? vscale * size : size);
  if (!mask)
    return lanes;
  Terms bounds = maskBounds.lookup(mask);
  bounds.resize(lanes.size());
  for (auto [count, bound] : llvm::zip_equal(lanes, bounds))
    count = least(count, bound);
  return lanes;
}

void Tracer::traceTransfer(VectorTransferOpInterface op) {
  Value mask = op.getMask();
  if (auto masking = dyn_cast<vector::MaskOp>(op->getParentOp()))
    mask = masking.getMask();
  AffineMap map = op.getPermutationMap();
  // A mask's dimensions are in the order of the memory's.
  Terms lanes = getActiveLanes(
      vector::inferTransferOpMaskType(op.getVectorType(), map), mask);
  ArrayRef<Term> nextLanes = lanes;
  for (auto [dim, index, size] :
       llvm::enumerate(getAll(op.getIndices()), getShape(op.getBase()))) {
    std::optional<unsigned> position =
        map.getResultPosition(getAffineDimExpr(dim, op->getContext()));
    if (!position) {
      needWithin(index, 1, size);
    } else if (Term count = nextLanes.consume_front();
               op.isDimInBounds(*position)) {
      needWithin(index, count, size);
    } else {
      needAtMost(0, index);
      wishAtMost(index + 1, size);
    }
  }
  if (isa<vector::TransferWriteOp>(op))
    forward(op.getBase(), op->getResults());
}

void Tracer::traceMask(Value mask, Terms bounds) {
  for (auto [bound, lanes] : llvm::zip(
           bounds, getActiveLanes(cast<VectorType>(mask.getType()), nullptr))) {
    if (!dependsOnScalarsAlone(bound))
      continue;
    giveRole(bound, Role::Count);
    wishAtMost(1, bound);
    wishAtMost(bound, greatest(lanes - 1, 1));
  }
  maskBounds[mask] = std::move(bounds);
}

bool Tracer::traceAccess(Operation *op) {
  bool isAccess = true;
  llvm::TypeSwitch<Operation *>(op)
      .Case<tensor::ExtractSliceOp, memref::SubViewOp>([&](auto slice) {
        traceSlice(slice, slice.getSource(), slice.getResult(),
                   slice.getDroppedDims());
      })
      .Case<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(
          [&](auto slice) {
            traceSlice(slice, slice.getDest(), slice.getSource(),
                       slice.getDroppedDims());
          })
      .Case([&](tensor::ExtractOp extract) {
        traceElement(extract.getTensor(), getAll(extract.getIndices()));
      })
      .Case([&](tensor::InsertOp insert) {
        traceElement(insert.getDest(), getAll(insert.getIndices()));
        forward(insert.getDest(), insert.getResult());
      })
      .Case<memref::LoadOp, memref::StoreOp, memref::AtomicRMWOp>(
          [&](auto access) {
            traceElement(access.getMemref(), getAll(access.getIndices()));
          })
      .Case<affine::AffineLoadOp, affine::AffineStoreOp>([&](auto access) {
        traceElement(
            access.getMemref(),
            apply(access.getAffineMap(), getAll(access.getMapOperands())));
      })
      .Case<affine::AffineVectorLoadOp, affine::AffineVectorStoreOp>(
          [&](auto access) {
            traceElement(
                access.getMemref(),
                apply(access.getAffineMap(), getAll(access.getMapOperands())),
                getActiveLanes(access.getVectorType(), nullptr));
          })
      .Case<vector::LoadOp, vector::StoreOp>([&](auto access) {
        traceElement(access.getBase(), getAll(access.getIndices()),
                     getActiveLanes(access.getVectorType(), nullptr));
      })
      .Case<vector::MaskedLoadOp, vector::MaskedStoreOp>([&](auto access) {
        traceElement(access.getBase(), getAll(access.getIndices()),
                     getActiveLanes(access.getVectorType(), access.getMask()));
      })
      .Case([&](vector::ExtractOp extract) {
        for (auto [index, lanes] :
             llvm::zip(getAll(extract.getMixedPosition()),
                       extract.getSourceVectorType().getShape()))
          needWithin(index, 1, lanes);
      })
      .Case([&](vector::InsertOp insert) {
        for (auto [index, lanes] :
             llvm::zip(getAll(insert.getMixedPosition()),
                       insert.getDestVectorType().getShape()))
          needWithin(index, 1, lanes);
      })
      .Case(
          [&](VectorTransferOpInterface transfer) { traceTransfer(transfer); })
      .Case([&](affine::AffineLinearizeIndexOp linearize) {
        if (linearize.getDisjoint())
          for (auto [index, size] : llvm::zip(
                   Terms(llvm::reverse(getAll(linearize.getMultiIndex()))),
                   Terms(llvm::reverse(getAll(linearize.getMixedBasis())))))
            needWithin(index, 1, size);
      })
      .Case([&](affine::AffineDelinearizeIndexOp delinearize) {
        Term linear = get(delinearize.getLinearIndex());
        Terms basis = getAll(delinearize.getMixedBasis());
        Term count = 1;
        for (Value index : llvm::reverse(delinearize.getResults())) {
          scalars[index] = linear / count;
          if (basis.empty())
            break;
          Term size = basis.pop_back_val();
          needAtMost(1, size);
          scalars[index] = linear / count % size;
          count = count * size;
        }
        if (delinearize.hasOuterBound())
          needWithin(linear, 1, count);
      })
      .Case([&](vector::CreateMaskOp mask) {
        traceMask(mask, getAll(mask.getOperands()));
      })
      .Case([&](vector::ConstantMaskOp mask) {
        traceMask(mask, Terms(mask.getMaskDimSizes()));
      })
      .Default([&](Operation *) { isAccess = false; });
  return isAccess;
}
