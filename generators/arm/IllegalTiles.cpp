// Scalable vectors that are not one tile, and that vector legalization
// rewrites.

#include "generators/arm/Tiles.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

static Type chooseWideFloat(TileBuilder &b) {
  return b.choices.chance(30) ? b.builder.getF64Type() : b.builder.getF32Type();
}

void addSeveralTiles(TileBuilder &b) {
  auto [rows, columns] =
      b.choices.pick<std::pair<int, int>>({{2, 2}, {1, 2}, {2, 1}});
  VectorType type = b.getTileType(chooseWideFloat(b), rows, columns);
  // The parts of a constant are one tile, which cannot be updated.
  if (b.choices.chance(12))
    return b.transferOut(b.getSplat(type, 3));
  Value sum = b.choices.chance(70) ? b.transferIn(type) : b.getSplat(type, 0);
  auto multiply = [&](OpBuilder &, Location, Value, ValueRange carried) {
    b.create<scf::YieldOp>(addVectorProduct(b, type, carried[0]));
  };
  if (b.choices.chance(30)) {
    Value trips = b.chooseCount(3);
    sum = b.create<scf::ForOp>(b.program.getIndex(0), trips,
                               b.program.getIndex(1), sum, multiply)
              .getResult(0);
  } else if (b.choices.chance(60)) {
    sum = addVectorProduct(b, type, b.choices.chance(20) ? nullptr : sum);
  }
  b.transferOut(sum);
}

/// Between a vector of scalable rows and one of scalable columns.
void addIllegalTranspose(TileBuilder &b) {
  Type element = chooseWideFloat(b);
  int64_t lanes = b.getLanes(element) * b.choices.pick({1, 1, 2});
  int64_t count = b.choices.pick({2, 4, 1, 3, 8});
  auto transpose = [&](Value matrix) -> Value {
    return b.create<vector::TransposeOp>(matrix, ArrayRef<int64_t>{1, 0});
  };
  if (count > 1 && b.choices.chance(50))
    return b.transferOut(transpose(
        b.transferIn(VectorType::get({count, lanes}, element, {false, true}))));
  bool isExtended = element.isF32() && b.choices.chance(25);
  auto type = VectorType::get({lanes, count}, element, {true, false});
  Value columns =
      b.transferIn(isExtended ? type.clone(b.builder.getF16Type()) : type);
  if (isExtended)
    columns = b.create<arith::ExtFOp>(type, columns);
  if (count == 1 && !isExtended)
    return b.put(
        b.create<vector::ShapeCastOp>(b.getScalable(element, lanes), columns));
  b.transferOut(transpose(columns));
}

/// A predicate out of a mask for a tile, or that out of a mask of three
/// dimensions.
void addMaskExtraction(TileBuilder &b) {
  Type element = b.chooseElement();
  int64_t lanes = b.getLanes(element);
  bool isDeep = b.choices.chance(50);
  SmallVector<int64_t> shape{3, lanes, lanes};
  SmallVector<bool> isScalable{false, true, true};
  ArmBuilder::Values bounds{
      b.program.addOpaque(b.builder.getIndexType(), b.choices.between(0, 3))};
  for (int side = 0; side < 2; ++side)
    bounds.push_back(b.chooseCount(2 * lanes));
  Value mask = b.create<vector::CreateMaskOp>(
      VectorType::get(ArrayRef(shape).drop_front(!isDeep),
                      b.builder.getI1Type(),
                      ArrayRef(isScalable).drop_front(!isDeep)),
      ArrayRef(bounds).drop_front(!isDeep));
  if (isDeep)
    mask = b.create<vector::ExtractOp>(mask, b.choices.below(3));
  b.put(b.create<vector::ExtractOp>(mask, OpFoldResult(b.chooseLane(lanes))));
}

} // namespace tilefuzz::generators
