// Reads tiles off slice ops, and turns them back into slice ops.

#include "passes/fuse-slices/Tensors.h"
#include "passes/fuse-slices/Tiles.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace tilefuzz::slices {

TensorTile getTile(Operation *slice) {
  llvm::SmallBitVector dropped =
      TypeSwitch<Operation *, llvm::SmallBitVector>(slice)
          .Case<tensor::ExtractSliceOp, tensor::InsertSliceOp,
                tensor::ParallelInsertSliceOp>(
              [](auto op) { return op.getDroppedDims(); });
  auto op = cast<OffsetSizeAndStrideOpInterface>(slice);
  TensorTile tile;
  for (auto [dim, offset, size, stride] : llvm::enumerate(
           op.getMixedOffsets(), op.getMixedSizes(), op.getMixedStrides())) {
    OpFoldResult one = getAsIndexOpFoldResult(slice->getContext(), 1);
    tile.push_back({offset, size, isOneInteger(size) ? one : stride,
                    /*whole=*/false, dropped.test(dim)});
  }
  return tile;
}

TensorTile getTile(Operation *slice, IndexAlgebra &algebra) {
  Value tensor = slice->getOperand(isa<tensor::ExtractSliceOp>(slice) ? 0 : 1);
  TensorTile tile = getTile(slice);
  for (auto [dim, range] : llvm::enumerate(tile))
    range.whole = algebra.get(range.offset) == 0 &&
                  algebra.get(range.stride) == 1 &&
                  algebra.proveEqual(algebra.get(range.size),
                                     algebra.getExtent(tensor, dim));
  return tile;
}

TensorTile getTile(Operation *slice, const TensorTile &like) {
  TensorTile tile = getTile(slice);
  for (auto [range, model] : llvm::zip_equal(tile, like))
    range.whole = model.whole;
  return tile;
}

bool areEqual(const SliceRange &lhs, const SliceRange &rhs,
              IndexAlgebra &algebra) {
  return algebra.proveEqual(algebra.get(lhs.offset), algebra.get(rhs.offset)) &&
         algebra.proveEqual(algebra.get(lhs.size), algebra.get(rhs.size)) &&
         algebra.proveEqual(algebra.get(lhs.stride), algebra.get(rhs.stride));
}

bool variesIn(const SliceRange &range, Operation *loop, IndexAlgebra &algebra) {
  return algebra.variesIn(algebra.get(range.offset), loop) ||
         algebra.variesIn(algebra.get(range.size), loop) ||
         algebra.variesIn(algebra.get(range.stride), loop);
}

SliceRange createWholeRange(OpBuilder &builder, Location loc, Value tensor,
                            unsigned dim) {
  return {builder.getIndexAttr(0), createExtent(builder, loc, tensor, dim),
          builder.getIndexAttr(1), /*whole=*/true};
}

RankedTensorType getTileType(Value tensor, const TensorTile &tile) {
  SmallVector<int64_t> shape;
  for (const SliceRange &range : tile)
    if (!range.dropped)
      shape.push_back(isa<Value>(range.size)
                          ? ShapedType::kDynamic
                          : *getConstantIntValue(range.size));
  return cast<RankedTensorType>(tensor.getType()).clone(shape);
}

template <typename SliceOp, typename... Leading>
static SliceOp createSlice(OpBuilder &builder, Location loc,
                           const TensorTile &tile, Leading... leading) {
  SmallVector<OpFoldResult> offsets, sizes, strides;
  for (const SliceRange &range : tile) {
    offsets.push_back(range.offset);
    sizes.push_back(range.size);
    strides.push_back(range.stride);
  }
  return SliceOp::create(builder, loc, leading..., offsets, sizes, strides);
}

tensor::ExtractSliceOp extractTile(OpBuilder &builder, Location loc,
                                   Value tensor, const TensorTile &tile) {
  return createSlice<tensor::ExtractSliceOp>(builder, loc, tile,
                                             getTileType(tensor, tile), tensor);
}

Operation *insertTile(OpBuilder &builder, Location loc, Value value,
                      Value tensor, const TensorTile &tile) {
  if (isa<scf::InParallelOp>(builder.getBlock()->getParentOp()))
    return createSlice<tensor::ParallelInsertSliceOp>(builder, loc, tile, value,
                                                      tensor);
  return createSlice<tensor::InsertSliceOp>(builder, loc, tile, value, tensor);
}

} // namespace tilefuzz::slices
