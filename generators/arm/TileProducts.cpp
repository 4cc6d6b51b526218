// Every form of outer product on a tile.

#include "generators/arm/Tiles.h"

#include "mlir/Dialect/ArmSME/IR/ArmSME.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Dialect/Vector/Utils/VectorUtils.h"

using namespace mlir;

namespace tilefuzz::generators {

static Value multiplyVectors(TileBuilder &b, VectorType type, Value lhs,
                             Value rhs, Value sum, bool isMasked) {
  Value mask;
  if (isMasked) {
    Value rows = b.chooseCount(2 * type.getDimSize(0));
    Value columns = b.chooseCount(2 * type.getDimSize(1));
    mask = b.create<vector::CreateMaskOp>(type.clone(b.builder.getI1Type()),
                                          ValueRange{rows, columns});
  }
  auto product = b.create<vector::OuterProductOp>(type, lhs, rhs, sum,
                                                  vector::CombiningKind::ADD);
  return vector::maskOperation(b.builder, product, mask)->getResult(0);
}

Value addVectorProduct(TileBuilder &b, VectorType type, Value sum) {
  Value lhs = b.get(b.getScalable(type.getElementType(), type.getDimSize(0)));
  Value rhs = b.get(b.getScalable(type.getElementType(), type.getDimSize(1)));
  // What a mask leaves of a product without a sum is not defined.
  return multiplyVectors(b, type, lhs, rhs, sum, sum && b.choices.chance(45));
}

/// `name` is that of an outer product of ArmSME.
static Value multiplyOnTile(TileBuilder &b, const Twine &name, VectorType type,
                            Value lhs, Value rhs, Value sum, bool isMasked) {
  ArmBuilder::Values operands{lhs, rhs};
  for (int side = 0; isMasked && side < 2; ++side)
    operands.push_back(
        b.choosePredicate(cast<VectorType>(lhs.getType()).getDimSize(0)));
  if (sum)
    operands.push_back(sum);
  NamedAttribute segments(
      "operandSegmentSizes",
      b.builder.getDenseI32ArrayAttr({1, 1, isMasked, isMasked, bool(sum)}));
  return b.createNamed("arm_sme." + name, operands, type, segments)
      ->getResult(0);
}

static void makeSubtracting(Value product) {
  product.getDefiningOp<arm_sme::OuterProductOp>().setKind(
      arm_sme::CombiningKind::Sub);
}

static Value takeSum(TileBuilder &b, Type element) {
  return b.choices.chance(20) ? nullptr : b.takeTile(element);
}

void addTileProduct(TileBuilder &b) {
  Type element = b.chooseElement();
  if (!isa<FloatType>(element))
    element =
        element.isInteger(64) ? b.builder.getF64Type() : b.builder.getF32Type();
  VectorType type = b.getTileType(element);
  Value sum = takeSum(b, element);
  if (b.choices.chance(40))
    return b.tiles.push_back(addVectorProduct(b, type, sum));
  Value lhs = b.get(b.getScalable(element));
  Value rhs = b.get(b.getScalable(element));
  b.tiles.push_back(multiplyOnTile(b, "outerproduct", type, lhs, rhs, sum,
                                   b.choices.chance(45)));
  // LLVM 22 refuses this, unless it is fused.
  if (b.choices.chance(3))
    makeSubtracting(b.tiles.back());
}

namespace {
/// A kind of sum of outer products.
struct Widening {
  Type narrow;
  Type wide;
  /// "f", "s", "u", "su" or "us".
  StringRef signs;

  int64_t getWays() const {
    return wide.getIntOrFloatBitWidth() / narrow.getIntOrFloatBitWidth();
  }
};
} // namespace

static Widening chooseWidening(TileBuilder &b) {
  OpBuilder &builder = b.builder;
  Type element = b.chooseElement();
  if (isa<FloatType>(element) && !element.isF64())
    return {b.choices.chance(50) ? builder.getBF16Type() : builder.getF16Type(),
            builder.getF32Type(), "f"};
  bool isLong = element.getIntOrFloatBitWidth() == 64;
  if (!isLong && b.choices.chance(35))
    return {builder.getI16Type(), builder.getI32Type(),
            b.choices.pick({"s", "u"})};
  return {builder.getIntegerType(isLong ? 16 : 8),
          builder.getIntegerType(isLong ? 64 : 32),
          b.choices.pick({"s", "u", "su", "us"})};
}

void addWideningProduct(TileBuilder &b) {
  Widening kind = chooseWidening(b);
  Value sum = takeSum(b, kind.wide);
  Value lhs = b.get(b.getScalable(kind.narrow));
  Value rhs = b.get(b.getScalable(kind.narrow));
  std::string name = (kind.signs + b.choices.pick({"mopa_", "mops_"}) +
                      Twine(kind.getWays()) + "way")
                         .str();
  b.tiles.push_back(multiplyOnTile(b, name, b.getTileType(kind.wide), lhs, rhs,
                                   sum, b.choices.chance(45)));
}

/// One factor for each way. They may be parts of one extended vector.
static ArmBuilder::Values extendFactors(TileBuilder &b, const Widening &kind,
                                        char sign) {
  int64_t lanes = b.getLanes(kind.wide);
  auto extend = [&](Value narrow) {
    return b
        .createNamed(sign == 'f'   ? "arith.extf"
                     : sign == 's' ? "arith.extsi"
                                   : "arith.extui",
                     narrow,
                     cast<VectorType>(narrow.getType()).clone(kind.wide))
        ->getResult(0);
  };
  enum Form { Apart, Rows, Parts };
  auto form =
      chooseWeighted<Form>(b.choices, {{5, Apart}, {2, Rows}, {2, Parts}});
  Value whole;
  if (form == Rows)
    whole = extend(b.transferIn(
        VectorType::get({kind.getWays(), lanes}, kind.narrow, {false, true})));
  else if (form == Parts)
    whole = extend(b.get(b.getScalable(kind.narrow)));
  ArmBuilder::Values factors;
  for (int64_t way = 0; way < kind.getWays(); ++way) {
    if (form == Rows)
      factors.push_back(b.create<vector::ExtractOp>(whole, way));
    else if (form == Parts)
      factors.push_back(b.create<vector::ScalableExtractOp>(
          b.getScalable(kind.wide), whole, way * lanes));
    else
      factors.push_back(extend(b.get(b.getScalable(kind.narrow, lanes))));
  }
  return factors;
}

void addFusibleProducts(TileBuilder &b) {
  Widening kind = chooseWidening(b);
  VectorType type = b.getTileType(kind.wide);
  ArmBuilder::Values lhs = extendFactors(b, kind, kind.signs.front());
  ArmBuilder::Values rhs = extendFactors(b, kind, kind.signs.back());
  Value sum = takeSum(b, kind.wide);
  bool isMasked = sum && b.choices.chance(35);
  bool subtracts = b.choices.chance(35);
  bool isOfVector = !subtracts && b.choices.chance(50);
  for (auto [left, right] : llvm::zip(lhs, rhs)) {
    // Only sums of floats can be lowered where something keeps them apart.
    if (kind.signs == "f" && !subtracts && sum && left != lhs.front() &&
        b.choices.chance(25)) {
      if (b.choices.chance(50))
        b.observeTile(sum);
      else
        isMasked = !isMasked;
    }
    sum = isOfVector ? multiplyVectors(b, type, left, right, sum, isMasked)
                     : multiplyOnTile(b, "outerproduct", type, left, right, sum,
                                      isMasked);
    if (subtracts)
      makeSubtracting(sum);
  }
  b.tiles.push_back(sum);
}

} // namespace tilefuzz::generators
