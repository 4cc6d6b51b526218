// Computes a tile of a linalg op. Stock tiling has no strides and no dropped
// dimensions, and accepts indexing maps that it slices wrongly.

#include "passes/fuse-slices/Tensors.h"
#include "passes/fuse-slices/Tiles.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Utils/StructuredOpsUtils.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::slices;
using linalg::LinalgOp;

/// Whether `expr` is a sum of loops and constants, with no negative factor.
static bool isWindow(AffineExpr expr) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue() >= 0;
  if (expr.getKind() != AffineExprKind::Add &&
      expr.getKind() != AffineExprKind::Mul)
    return isa<AffineDimExpr>(expr);
  auto binary = cast<AffineBinaryOpExpr>(expr);
  return expr.isPureAffine() && isWindow(binary.getLHS()) &&
         isWindow(binary.getRHS());
}

std::optional<Declined> slices::checkMovable(LinalgOp op) {
  if (!op.hasPureTensorSemantics())
    return decline("the op is not on tensors");
  for (Type type : op->getOperandTypes()) {
    auto tensorType = dyn_cast<RankedTensorType>(type);
    if (isa<ShapedType>(type) && (!tensorType || tensorType.getEncoding()))
      return decline("an operand is not a plain ranked tensor");
    if (tensorType && llvm::is_contained(tensorType.getShape(), 0))
      return decline("an operand has no elements");
  }
  if (!llvm::all_of(op.getBlock()->without_terminator(), [](Operation &inner) {
        return isMemoryEffectFree(&inner);
      }))
    return decline("the op's body has side effects");
  for (OpOperand &init : op.getDpsInitsMutable())
    if (!op.getMatchingIndexingMap(&init).isProjectedPermutation())
      return decline("a result is not indexed by distinct loops");
  return std::nullopt;
}

static bool canSlice(AffineExpr expr, unsigned loop, const SliceRange &range) {
  if (isa<AffineDimExpr>(expr) || !expr.isFunctionOfDim(loop))
    return true;
  if (isWindow(expr))
    return isOneInteger(range.stride);
  return range.whole && !range.dropped;
}

std::optional<Declined>
tilefuzz::checkIterationTile(LinalgOp op, const IterationTile &tile) {
  for (auto [loop, range] : llvm::enumerate(tile)) {
    if (!range)
      continue;
    if (range->size && isZeroInteger(range->size))
      return decline("the tile has no elements");
    for (OpOperand &operand : op->getOpOperands()) {
      AffineMap map = op.getMatchingIndexingMap(&operand);
      if (op.isDpsInit(&operand) && !range->whole && !map.isFunctionOfDim(loop))
        return decline("the tile splits loop " + Twine(loop) +
                       ", which the op reduces");
      for (AffineExpr expr : map.getResults())
        if (!canSlice(expr, loop, *range))
          return decline("no slice of operand " +
                         Twine(operand.getOperandNumber()) +
                         " matches the tile of loop " + Twine(loop));
    }
  }
  return std::nullopt;
}

IterationTile slices::getIterationTile(OpResult result,
                                       const TensorTile &tile) {
  auto op = cast<LinalgOp>(result.getOwner());
  AffineMap map = op.getIndexingMapMatchingResult(result);
  IterationTile iterations(op.getNumLoops());
  for (auto [dim, range] : llvm::enumerate(tile))
    iterations[map.getDimPosition(dim)] = range;
  return iterations;
}

bool slices::overwrites(LinalgOp op, OpOperand &init) {
  // A reduction over no elements leaves its init, whatever its body does.
  unsigned number = init.getOperandNumber();
  return op.getMatchingIndexingMap(&init).isPermutation() &&
         (number >= op.getBlock()->getNumArguments() ||
          op.getBlock()->getArgument(number).use_empty());
}

bool slices::readAlike(OpOperand &lhs, OpOperand &rhs) {
  auto op = cast<LinalgOp>(lhs.getOwner());
  return lhs.get() == rhs.get() &&
         op.getMatchingIndexingMap(&lhs) == op.getMatchingIndexingMap(&rhs);
}

static SliceRange createLoopRange(OpBuilder &builder, LinalgOp op,
                                  unsigned loop, const IterationTile &tile) {
  if (tile[loop])
    return *tile[loop];
  Value operand;
  unsigned dim = 0;
  [[maybe_unused]] LogicalResult found =
      op.mapIterationSpaceDimToOperandDim(loop, operand, dim);
  assert(succeeded(found) && "every loop has an extent");
  return createWholeRange(builder, op.getLoc(), operand, dim);
}

/// The tiled op applies `expr` again, from zero, so the constant term of `expr`
/// belongs in the size and not in the offset.
static SliceRange createWindow(OpBuilder &builder, OpOperand &operand,
                               unsigned dim, AffineExpr expr,
                               const IterationTile &tile) {
  auto op = cast<LinalgOp>(operand.getOwner());
  Location loc = op.getLoc();
  SmallVector<OpFoldResult> offsets(tile.size(), builder.getIndexAttr(0));
  SmallVector<OpFoldResult> sizes(tile.size(), builder.getIndexAttr(1));
  SmallVector<AffineExpr> zeros(tile.size(), builder.getAffineConstantExpr(0));
  SmallVector<AffineExpr> lasts;
  IndexAlgebra algebra(op);
  bool mayBeEmpty = false;
  for (unsigned loop = 0; loop < tile.size(); ++loop) {
    lasts.push_back(builder.getAffineDimExpr(loop) - 1);
    if (!expr.isFunctionOfDim(loop))
      continue;
    SliceRange range = createLoopRange(builder, op, loop, tile);
    offsets[loop] = range.offset;
    sizes[loop] = range.size;
    mayBeEmpty |= !algebra.proveAtMost(1, algebra.get(range.size));
  }
  auto apply = [&](AffineExpr result, ArrayRef<OpFoldResult> operands) {
    return affine::makeComposedFoldedAffineApply(
        builder, loc, AffineMap::get(operands.size(), 0, result), operands);
  };
  SliceRange window{apply(expr - expr.replaceDims(zeros), offsets),
                    apply(expr.replaceDims(lasts) + 1, sizes),
                    builder.getIndexAttr(1)};
  if (!mayBeEmpty)
    return window;

  // The window of an empty tile may lie outside the operand, or be negative.
  AffineMap pair = builder.getMultiDimIdentityMap(2);
  OpFoldResult extent = createExtent(builder, loc, operand.get(), dim);
  window.offset = affine::makeComposedFoldedAffineMin(builder, loc, pair,
                                                      {window.offset, extent});
  OpFoldResult room =
      apply(pair.getResult(0) - pair.getResult(1), {extent, window.offset});
  window.size = affine::makeComposedFoldedAffineMax(
      builder, loc, pair, {window.size, builder.getIndexAttr(0)});
  window.size = affine::makeComposedFoldedAffineMin(builder, loc, pair,
                                                    {window.size, room});
  return window;
}

bool slices::isCut(AffineExpr expr, const IterationTile &tile) {
  return llvm::any_of(llvm::enumerate(tile), [&](auto loop) {
    const std::optional<SliceRange> &range = loop.value();
    return range && (!range->whole || range->dropped) &&
           expr.isFunctionOfDim(loop.index());
  });
}

TensorTile slices::createOperandTile(OpBuilder &builder, OpOperand &operand,
                                     const IterationTile &tile) {
  auto op = cast<LinalgOp>(operand.getOwner());
  AffineMap map = op.getMatchingIndexingMap(&operand);
  TensorTile result;
  for (auto [dim, expr] : llvm::enumerate(map.getResults())) {
    auto loop = dyn_cast<AffineDimExpr>(expr);
    if (loop && tile[loop.getPosition()])
      result.push_back(*tile[loop.getPosition()]);
    else if (isCut(expr, tile))
      result.push_back(createWindow(builder, operand, dim, expr, tile));
    else
      result.push_back(
          createWholeRange(builder, op.getLoc(), operand.get(), dim));
  }
  return result;
}

static Value createOperand(OpBuilder &builder, OpOperand &operand,
                           const IterationTile &iterations, Value known) {
  auto op = cast<LinalgOp>(operand.getOwner());
  Value full = operand.get();
  if (!isa<RankedTensorType>(full.getType()))
    return full;
  TensorTile tile = createOperandTile(builder, operand, iterations);
  RankedTensorType type = getTileType(full, tile);
  if (known) {
    // Where the tile leaves a dimension alone, either type will do.
    AffineMap map = op.getMatchingIndexingMap(&operand);
    return map.isProjectedPermutation() ? castIfNeeded(builder, known, type)
                                        : known;
  }
  if (full.getDefiningOp<tensor::EmptyOp>() ||
      (op.isDpsInit(&operand) && overwrites(op, operand))) {
    SmallVector<OpFoldResult> sizes;
    for (const SliceRange &range : tile)
      if (!range.dropped)
        sizes.push_back(range.size);
    return tensor::EmptyOp::create(builder, op.getLoc(), sizes,
                                   type.getElementType());
  }
  if (type == full.getType() &&
      llvm::all_of(tile, [](const SliceRange &range) { return range.whole; }))
    return full;
  return extractTile(builder, op.getLoc(), full, tile);
}

static bool isDropped(const std::optional<SliceRange> &range) {
  return range && range->dropped;
}

/// Creates `op` less its dropped loops, which only a linalg.generic can be.
static LinalgOp createRankReducedOp(RewriterBase &rewriter, LinalgOp op,
                                    const IterationTile &tile, TypeRange types,
                                    ValueRange operands) {
  SmallVector<AffineExpr> loops;
  SmallVector<utils::IteratorType> iterators;
  for (auto [range, iterator] : llvm::zip(tile, op.getIteratorTypesArray())) {
    loops.push_back(isDropped(range)
                        ? rewriter.getAffineConstantExpr(0)
                        : rewriter.getAffineDimExpr(iterators.size()));
    if (!isDropped(range))
      iterators.push_back(iterator);
  }
  SmallVector<AffineMap> maps;
  for (AffineMap map : op.getIndexingMapsArray()) {
    SmallVector<AffineExpr> results;
    for (AffineExpr expr : map.getResults()) {
      auto loop = dyn_cast<AffineDimExpr>(expr);
      if (!loop || !isDropped(tile[loop.getPosition()]))
        results.push_back(expr.replaceDims(loops));
    }
    maps.push_back(
        AffineMap::get(iterators.size(), 0, results, op.getContext()));
  }
  auto generic = linalg::GenericOp::create(
      rewriter, op.getLoc(), types, operands.drop_back(types.size()),
      operands.take_back(types.size()), maps, iterators);
  Region &body = generic.getRegion();
  rewriter.cloneRegionBefore(op->getRegion(0), body, body.end());
  for (Value operand : operands.drop_front(body.getNumArguments()))
    body.addArgument(getElementTypeOrSelf(operand), op.getLoc());
  return generic;
}

/// Makes linalg.index give what it gave in the untiled op.
static void restoreIndices(RewriterBase &rewriter, LinalgOp tiled,
                           const IterationTile &tile) {
  OpBuilder::InsertionGuard guard(rewriter);
  for (linalg::IndexOp old :
       llvm::to_vector(tiled.getBlock()->getOps<linalg::IndexOp>())) {
    rewriter.setInsertionPoint(old);
    Location loc = old.getLoc();
    auto toValue = [&](OpFoldResult index) {
      return getValueOrCreateConstantIndexOp(rewriter, loc, index);
    };
    unsigned loop = old.getDim();
    const std::optional<SliceRange> &range = tile[loop];
    if (isDropped(range)) {
      rewriter.replaceOp(old, toValue(range->offset));
      continue;
    }
    loop -= llvm::count_if(ArrayRef(tile).take_front(loop), isDropped);
    Value index = linalg::IndexOp::create(rewriter, loc, loop);
    if (range && !isOneInteger(range->stride))
      index =
          arith::MulIOp::create(rewriter, loc, index, toValue(range->stride));
    if (range && !isZeroInteger(range->offset))
      index =
          arith::AddIOp::create(rewriter, loc, index, toValue(range->offset));
    rewriter.replaceOp(old, index);
  }
}

LinalgOp slices::createTiledOp(RewriterBase &rewriter, LinalgOp op,
                               const IterationTile &tile,
                               ArrayRef<Value> known) {
  SmallVector<Value> operands;
  for (auto [operand, value] : llvm::zip_equal(op->getOpOperands(), known)) {
    // An input that appears twice is sliced once.
    MutableArrayRef<OpOperand> all = op->getOpOperands();
    OpOperand *first = llvm::find_if(
        all, [&](OpOperand &other) { return readAlike(operand, other); });
    operands.push_back(first != &operand && op.isDpsInput(&operand)
                           ? operands[first->getOperandNumber()]
                           : createOperand(rewriter, operand, tile, value));
  }
  TypeRange types(ValueRange(operands).take_back(op->getNumResults()));
  LinalgOp tiled =
      llvm::any_of(tile, isDropped)
          ? createRankReducedOp(rewriter, op, tile, types, operands)
          : clone(rewriter, op, types, operands);
  restoreIndices(rewriter, tiled, tile);
  return tiled;
}
