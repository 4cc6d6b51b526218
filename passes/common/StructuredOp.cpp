// Describes and tiles structured ops on memrefs. Stock tiling is not used, for
// it gives wrong slices for maps with an offset, a reversal or a division.

#include "passes/common/StructuredOp.h"

#include "passes/common/Aliasing.h"
#include "passes/common/BufferViews.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace tilefuzz;

/// The c for which `index` is c * loop plus terms without `loop`, if any.
static std::optional<int64_t> getCoefficient(AffineExpr index, unsigned loop) {
  if (!index.isFunctionOfDim(loop))
    return 0;
  if (isa<AffineDimExpr>(index))
    return 1;
  auto binary = cast<AffineBinaryOpExpr>(index);
  std::optional<int64_t> left = getCoefficient(binary.getLHS(), loop);
  if (!left)
    return std::nullopt;
  if (index.getKind() == AffineExprKind::Add) {
    std::optional<int64_t> right = getCoefficient(binary.getRHS(), loop);
    return right ? llvm::checkedAdd(*left, *right) : std::nullopt;
  }
  auto factor = dyn_cast<AffineConstantExpr>(binary.getRHS());
  if (index.getKind() != AffineExprKind::Mul || !factor)
    return std::nullopt;
  return llvm::checkedMul(*left, factor.getValue());
}

bool StructuredOp::canSlice(unsigned loop) const {
  return llvm::all_of(operands, [&](const StructuredOperand &operand) {
    return llvm::all_of(operand.map.getResults(), [&](AffineExpr index) {
      return getCoefficient(index, loop).value_or(-1) >= 0;
    });
  });
}

static PlanOr<StructuredOp> describeCopy(memref::CopyOp copy) {
  auto type = dyn_cast<MemRefType>(copy.getSource().getType());
  if (!type || !isa<MemRefType>(copy.getTarget().getType()) ||
      !type.getElementType().isIntOrIndexOrFloat())
    return decline("it does not copy ranked memrefs of scalars");
  auto map =
      AffineMap::getMultiDimIdentityMap(type.getRank(), copy.getContext());
  return StructuredOp{
      copy,
      {{copy.getSource(), map, 0, /*isOutput=*/false, /*isRead=*/true},
       {copy.getTarget(), map, 1, /*isOutput=*/true, /*isRead=*/false}},
      SmallVector<utils::IteratorType>(type.getRank(),
                                       utils::IteratorType::parallel)};
}

bool tilefuzz::readsOperand(linalg::LinalgOp op, OpOperand &operand) {
  // `payloadUsesValueFromOperand` says no for any output of a `linalg.map`.
  return op.isDpsInput(&operand) ||
         !op.getBlock()->getArgument(operand.getOperandNumber()).use_empty();
}

static PlanOr<StructuredOp> describeLinalgOp(linalg::LinalgOp op) {
  if (!op.hasPureBufferSemantics())
    return decline("it is not on memrefs");
  if (!llvm::all_of(*op.getBlock(), [](Operation &inner) {
        return isMemoryEffectFree(&inner);
      }))
    return decline("its body has side effects");
  StructuredOp result{op, {}, op.getIteratorTypesArray()};
  for (OpOperand &operand : op->getOpOperands()) {
    AffineMap map = op.getMatchingIndexingMap(&operand);
    bool isMemRef = isa<MemRefType>(operand.get().getType());
    if (!isMemRef && map.getNumResults() == 0)
      continue;
    if (!isMemRef || map.getNumSymbols() != 0)
      return decline("an operand cannot be sliced");
    bool isOutput = op.isDpsInit(&operand);
    bool isRead = readsOperand(op, operand);
    result.operands.push_back(
        {operand.get(), map, operand.getOperandNumber(), isOutput, isRead});
  }
  return result;
}

PlanOr<StructuredOp> tilefuzz::describeStructuredOp(Operation *op) {
  if (!isa<memref::CopyOp, linalg::LinalgOp>(op))
    return decline("it is not a structured op");
  PlanOr<StructuredOp> result =
      isa<memref::CopyOp>(op) ? describeCopy(cast<memref::CopyOp>(op))
                              : describeLinalgOp(cast<linalg::LinalgOp>(op));
  if (!result)
    return result;
  for (const StructuredOperand &operand : result->operands) {
    auto type = cast<MemRefType>(operand.memref.getType());
    if (!type.isStrided())
      return decline("the layout of an operand is not strided");
    if (llvm::is_contained(type.getShape(), 0))
      return decline("an operand is empty");
  }
  return result;
}

bool tilefuzz::writesAllOf(Operation *op, Value memref) {
  PlanOr<StructuredOp> structured = describeStructuredOp(op);
  return structured &&
         llvm::any_of(structured->operands, [&](const StructuredOperand &use) {
           return use.isOutput && use.map.isProjectedPermutation() &&
                  isSameView(use.memref, memref);
         });
}

bool tilefuzz::overwrites(Operation *op, Value memref) {
  PlanOr<StructuredOp> structured = describeStructuredOp(op);
  if (!structured)
    return false;
  bool writes = false;
  for (const StructuredOperand &use : structured->operands) {
    if (use.isRead && skipViews(use.memref) == skipViews(memref) &&
        mayAlias(use.memref, memref, /*mayAliasArgs=*/false))
      return false;
    // A loop that the output lacks might be empty, and so write nothing.
    writes |= use.isOutput && use.map.isPermutation() &&
              isSameView(use.memref, memref);
  }
  return writes;
}

bool tilefuzz::canMovePast(const StructuredOp &op, Operation *other,
                           bool mayAliasArgs) {
  if (isa<memref::DeallocOp>(other))
    return true;
  return llvm::none_of(op.operands, [&](const StructuredOperand &operand) {
    MemoryAccess access = getAccess(other, operand.memref, mayAliasArgs);
    return operand.isOutput ? access.any() : access.modifies();
  });
}

bool tilefuzz::needsDelay(Operation *other, const StructuredOp &op,
                          bool mayAliasArgs) {
  auto dealloc = dyn_cast<memref::DeallocOp>(other);
  // A free ends all of an allocation, whichever view of it is named.
  return dealloc &&
         llvm::any_of(op.operands, [&](const StructuredOperand &operand) {
           return mayAlias(skipViews(dealloc.getMemref()), operand.memref,
                           mayAliasArgs);
         });
}

OpFoldResult TileBuilder::getSize(Value memref, unsigned dim) {
  OpFoldResult &size = sizes[{memref, dim}];
  if (!size)
    size = createSize(builder, memref, dim);
  return size;
}

/// The range of `dim` that the tile needs, or nulls if that is all of it.
LoopTile TileBuilder::sliceDimension(const StructuredOperand &operand,
                                     unsigned dim, ArrayRef<LoopTile> tiles) {
  AffineExpr index = operand.map.getResult(dim);
  if (auto loop = dyn_cast<AffineDimExpr>(index))
    return tiles[loop.getPosition()];

  // The map keeps its other terms, so the view moves by the tiled ones alone,
  // and runs to the end of the operand.
  AffineExpr shift = builder.getAffineConstantExpr(0);
  SmallVector<OpFoldResult> offsets;
  for (auto [loop, tile] : llvm::enumerate(tiles)) {
    if (!tile.offset || !index.isFunctionOfDim(loop))
      continue;
    shift = shift + builder.getAffineDimExpr(offsets.size()) *
                        *getCoefficient(index, loop);
    offsets.push_back(tile.offset);
  }
  if (offsets.empty())
    return {};
  Location loc = operand.memref.getLoc();
  OpFoldResult offset =
      affine::makeComposedFoldedAffineApply(builder, loc, shift, offsets);
  OpFoldResult rest = affine::makeComposedFoldedAffineApply(
      builder, loc, builder.getAffineDimExpr(0) - builder.getAffineDimExpr(1),
      {getSize(operand.memref, dim), offset});
  return {offset, rest};
}

Value TileBuilder::sliceOperand(const StructuredOperand &operand,
                                ArrayRef<LoopTile> tiles) {
  unsigned rank = operand.map.getNumResults();
  SmallVector<LoopTile> ranges;
  for (unsigned dim = 0; dim < rank; ++dim)
    ranges.push_back(sliceDimension(operand, dim, tiles));
  if (llvm::all_of(ranges, [](LoopTile range) { return !range.offset; }))
    return operand.memref;

  SmallVector<OpFoldResult> offsets, viewSizes;
  for (auto [dim, range] : llvm::enumerate(ranges)) {
    offsets.push_back(range.offset ? range.offset : builder.getIndexAttr(0));
    viewSizes.push_back(range.offset ? range.size
                                     : getSize(operand.memref, dim));
  }
  for (memref::SubViewOp view : views)
    if (view.getSource() == operand.memref &&
        llvm::equal(view.getMixedOffsets(), offsets) &&
        llvm::equal(view.getMixedSizes(), viewSizes))
      return view;
  SmallVector<OpFoldResult> strides(rank, builder.getIndexAttr(1));
  return views.emplace_back(
      memref::SubViewOp::create(builder, operand.memref.getLoc(),
                                operand.memref, offsets, viewSizes, strides));
}

/// Makes each `linalg.index` in `op` count from where its tile starts.
static void offsetIndices(OpBuilder &builder, linalg::LinalgOp op,
                          ArrayRef<LoopTile> tiles) {
  OpBuilder::InsertionGuard guard(builder);
  for (linalg::IndexOp index : op.getBlock()->getOps<linalg::IndexOp>()) {
    OpFoldResult offset = tiles[index.getDim()].offset;
    if (!offset || isZeroInteger(offset))
      continue;
    builder.setInsertionPointAfter(index);
    auto sum = arith::AddIOp::create(
        builder, index.getLoc(), index,
        getValueOrCreateConstantIndexOp(builder, index.getLoc(), offset));
    index.getResult().replaceAllUsesExcept(sum, sum);
  }
}

linalg::LinalgOp TileBuilder::createTile(const StructuredOp &op,
                                         ArrayRef<LoopTile> tiles) {
  SmallVector<Value> operands(op.op->getOperands());
  for (const StructuredOperand &operand : op.operands)
    operands[operand.operandNumber] = sliceOperand(operand, tiles);
  // A `memref.copy` of strided tiles would lower to a slow library call.
  if (isa<memref::CopyOp>(op.op))
    return linalg::CopyOp::create(builder, op.op->getLoc(), operands[0],
                                  operands[1]);
  Operation *clone = op.op->clone();
  clone->setOperands(operands);
  auto tile = cast<linalg::LinalgOp>(builder.insert(clone));
  offsetIndices(builder, tile, tiles);
  return tile;
}
