// The generator `sve`: the ops of ArmSVE and ArmNeon, and contractions of the
// shapes that are lowered to them.

#include "generators/arm/ArmBuilder.h"
#include "generators/arm/Programs.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Dialect/Vector/Utils/VectorUtils.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
class SveBuilder : public ArmBuilder {
public:
  using ArmBuilder::ArmBuilder;

  void add(const Twine &name, ValueRange operands, TypeRange results,
           ArrayRef<NamedAttribute> attributes = {}) {
    for (Value result :
         createNamed(name, operands, results, attributes)->getResults())
      put(result);
  }
  Values getSeveral(Type type, unsigned count) {
    Values values;
    while (values.size() < count)
      values.push_back(get(type));
    return values;
  }
  /// Of any rank, with at most one scalable dimension.
  Value getMatrix(VectorType type);

private:
  void addOps() override;
};
} // namespace

Value SveBuilder::getMatrix(VectorType type) {
  Type element = type.getElementType();
  bool hasScalableRows = type.getScalableDims().back();
  if (type.getRank() == 1)
    return get(type);
  if (!hasScalableRows && !(type.isScalable() && choices.chance(40)))
    return create<vector::ShapeCastOp>(
        type, get(VectorType::get({type.getNumElements()}, element,
                                  type.isScalable())));
  // Rows of a fixed size can be read only where they follow each other.
  SmallVector<int64_t> shape{type.getDimSize(0) * maxVscale,
                             type.getDimSize(1)};
  Value source =
      hasScalableRows
          ? getSourceMatrix(element)
          : program.addValueArgument(MemRefType::get(shape, element), shape);
  return create<vector::TransferReadOp>(
      type, source, Values(2, program.getIndex(0)),
      program.getConstant(element, 0), ArrayRef<bool>{true, true});
}

/// With the right side transposed, as the matrix instructions have it.
static void addMatrixContraction(SveBuilder &b) {
  Choices &choices = b.choices;
  bool isScalable = choices.chance(45);
  bool isFloat = choices.chance(35);
  Type narrow = isFloat ? Type(b.builder.getBF16Type()) : b.builder.getI8Type();
  Type wide = isFloat ? Type(b.builder.getF32Type()) : b.builder.getI32Type();
  // Only Neon's patterns take other sizes, and only its can be left undone.
  int64_t rows =
      isScalable ? choices.pick({2, 4}) : choices.pick({2, 4, 1, 0, 3});
  int64_t columns = isScalable           ? choices.pick({4, 4, 4, 8, 2})
                    : choices.chance(10) ? 3
                                         : choices.pick({2, 4});
  int64_t depth =
      (isFloat ? 4 : 8) * (isScalable || !choices.chance(30) ? 1 : 2);
  auto makeType = [&](int64_t first, int64_t second, Type element,
                      int scalableDim) {
    SmallVector<int64_t> shape{first, second};
    SmallVector<bool> scales{isScalable && scalableDim == 0,
                             isScalable && scalableDim == 1};
    return VectorType::get(ArrayRef(shape).drop_front(first == 0), element,
                           ArrayRef(scales).drop_front(first == 0));
  };
  // No other lowering takes operands that are narrower than the result.
  bool isExtended =
      rows == 3 || columns == 3 || (!isFloat && !choices.chance(15));
  ArmBuilder::Values operands;
  for (VectorType type : {makeType(rows, depth, narrow, -1),
                          makeType(columns, depth, narrow, 0)}) {
    operands.push_back(b.getMatrix(type));
    if (isExtended)
      operands.back() =
          b.createNamed(isFloat ? "arith.extf"
                                : choices.pick({"arith.extsi", "arith.extui"}),
                        operands.back(), type.clone(wide))
              ->getResult(0);
  }
  operands.push_back(b.getMatrix(makeType(rows, columns, wide, 1)));

  // Without rows, it is the product of a vector and a matrix.
  unsigned first = rows == 0 ? 1 : 0;
  auto row = b.builder.getAffineDimExpr(0);
  auto column = b.builder.getAffineDimExpr(1 - first);
  auto inner = b.builder.getAffineDimExpr(2 - first);
  SmallVector<AffineExpr> left{row, inner}, right{column, inner},
      sums{row, column};
  SmallVector<vector::IteratorType> loops(2 - first,
                                          vector::IteratorType::parallel);
  loops.push_back(vector::IteratorType::reduction);
  Value result = b.create<vector::ContractionOp>(
      operands[0], operands[1], operands[2],
      ArrayRef<ArrayRef<AffineExpr>>{ArrayRef(left).drop_front(first), right,
                                     ArrayRef(sums).drop_front(first)},
      loops);
  if (rows == 0)
    b.put(result);
  for (int64_t index = 0; index < rows; ++index)
    b.put(b.create<vector::ExtractOp>(result, index));
}

static void addMatrixInstruction(SveBuilder &b) {
  bool isScalable = b.choices.chance(50);
  StringRef name = b.choices.pick({"smmla", "ummla", "usmmla", "bfmmla"});
  bool isFloat = name == "bfmmla";
  auto fill = [&](Type element) {
    return VectorType::get({b.getLanes(element)}, element, isScalable);
  };
  ArmBuilder::Values operands{b.get(
      fill(isFloat ? Type(b.builder.getF32Type()) : b.builder.getI32Type()))};
  llvm::append_range(operands,
                     b.getSeveral(fill(isFloat ? Type(b.builder.getBF16Type())
                                               : b.builder.getI8Type()),
                                  2));
  b.add(Twine(isScalable ? "arm_sve." : "arm_neon.") +
            (isFloat || !isScalable ? "intr." : "") + name,
        operands, operands[0].getType());
}

static void addNeonProduct(SveBuilder &b) {
  OpBuilder &builder = b.builder;
  if (b.choices.chance(35)) {
    int64_t width = b.choices.pick({8, 16, 32});
    auto type = VectorType::get({64 / width}, builder.getIntegerType(width));
    return b.add("arm_neon.intr.smull", b.getSeveral(type, 2),
                 type.scaleElementBitwidth(2));
  }
  int64_t lanes = b.choices.pick({4, 2});
  bool isFlat = b.choices.chance(50);
  ArmBuilder::Values operands{
      b.get(VectorType::get({lanes}, builder.getI32Type()))};
  while (operands.size() < 3)
    operands.push_back(
        b.getMatrix(isFlat ? VectorType::get({4 * lanes}, builder.getI8Type())
                           : VectorType::get({lanes, 4}, builder.getI8Type())));
  b.add(isFlat ? "arm_neon.intr.sdot" : "arm_neon.2d.sdot", operands,
        operands[0].getType());
}

static void addDotProduct(SveBuilder &b) {
  int64_t width = b.choices.pick({8, 16});
  ArmBuilder::Values operands{
      b.get(b.getScalable(b.builder.getIntegerType(4 * width)))};
  llvm::append_range(
      operands,
      b.getSeveral(b.getScalable(b.builder.getIntegerType(width)), 2));
  b.add(b.choices.pick({"arm_sve.sdot", "arm_sve.udot"}), operands,
        operands[0].getType());
}

static void addPredicatedArithmetic(SveBuilder &b) {
  Type element = b.chooseElement();
  // The instructions have no bf16, and divide only wide integers.
  if (element.isBF16())
    element = b.builder.getF16Type();
  VectorType type = b.getScalable(element);
  StringRef name = isa<FloatType>(element)
                       ? b.choices.pick({"addf", "subf", "mulf", "divf"})
                   : b.getLanes(element) > 4
                       ? b.choices.pick({"addi", "subi", "muli"})
                       : b.choices.pick({"addi", "subi", "muli", "divi_signed",
                                         "divi_unsigned"});
  ArmBuilder::Values operands{b.choosePredicate(b.getLanes(element))};
  llvm::append_range(operands, b.getSeveral(type, 2));
  if (name.starts_with("divi"))
    operands[2] = b.getSplat(type, b.choices.pick({3, -7, 2}));
  b.add("arm_sve.masked." + name, operands, type);
}

static void addSegmentBroadcast(SveBuilder &b) {
  Value source = b.get(b.getScalable(b.chooseElement()));
  b.add("arm_sve.dupq_lane", source, source.getType(),
        NamedAttribute("lane", b.builder.getI64IntegerAttr(
                                   b.choices.pick({0, 1, 3, 9, 20}))));
}

static void addZip(SveBuilder &b) {
  Type element = b.chooseElement();
  unsigned ways = b.getLanes(element) >= 4 && b.choices.chance(45) ? 4 : 2;
  ArmBuilder::Values operands = b.getSeveral(b.getScalable(element), ways);
  b.add("arm_sve.zip.x" + Twine(ways), operands,
        ValueRange(operands).getTypes());
}

static void addPredicateSelection(SveBuilder &b) {
  Value chosen = b.choosePredicate(b.choices.pick({4, 2, 8, 16}));
  Value tested = b.choosePredicate(b.choices.pick({4, 2, 8, 16}));
  b.add("arm_sve.psel", {chosen, tested, b.chooseCount(40)}, chosen.getType());
}

static void addPredicateCast(SveBuilder &b) {
  Type flag = b.builder.getI1Type();
  Value narrow = b.choosePredicate(b.choices.pick({4, 2, 8, 16}));
  Value wide = b.createNamed("arm_sve.convert_to_svbool", narrow,
                             b.getScalable(flag, 16))
                   ->getResult(0);
  b.add("arm_sve.convert_from_svbool", wide,
        b.getScalable(flag, b.choices.pick({4, 2, 8, 16})));
}

/// Takes a predicate or a vector through the stack, perhaps as one of two rows.
static void addStackRoundTrip(SveBuilder &b) {
  Value value = b.choices.chance(65)
                    ? b.choosePredicate(b.choices.pick({4, 2, 8, 16}))
                    : b.get(b.getScalable(b.chooseElement()));
  auto type = cast<VectorType>(value.getType());
  ArmBuilder::Values indices;
  bool hasRows = b.choices.chance(40);
  Value slot = b.create<memref::AllocaOp>(MemRefType::get(
      {}, hasRows ? VectorType::get({2, type.getDimSize(0)},
                                    type.getElementType(), {false, true})
                  : type));
  if (hasRows) {
    slot = b.create<vector::TypeCastOp>(MemRefType::get({2}, type), slot);
    indices.push_back(b.program.getIndex(b.choices.below(2)));
  }
  b.create<memref::StoreOp>(value, slot, indices);
  b.put(b.create<memref::LoadOp>(slot, indices));
}

static bool isNormal(const SveBuilder &b) { return b.function.mustNotStream(); }
static bool isStreaming(const SveBuilder &b) { return b.function.mustStream(); }
static bool mayNestSve(const SveBuilder &b) { return b.mayNest(); }

static constexpr Row<SveBuilder, void (*)(SveBuilder &)> sveRows[] = {
    {nullptr, 6, addPredicatedArithmetic},
    {isNormal, 16, addMatrixContraction},
    {isNormal, 5, addMatrixInstruction},
    {isNormal, 3, addNeonProduct},
    {nullptr, 3, addDotProduct},
    {nullptr, 2, addSegmentBroadcast},
    {isStreaming, 8, addZip},
    {isStreaming, 4, addPredicateSelection},
    {nullptr, 2, addPredicateCast},
    {[](const SveBuilder &b) { return b.isAtTop(); }, 3, addStackRoundTrip},
    {nullptr, 2, [](SveBuilder &b) { b.addArithmetic(); }},
    {mayNestSve, 1, [](SveBuilder &b) { b.addLoop(); }},
    {mayNestSve, 1, [](SveBuilder &b) { b.addBranch(); }},
    {mayNestSve, 4, [](SveBuilder &b) { b.addCall(); }},
};

void SveBuilder::addOps() { chooseRow(choices, sveRows, *this)(*this); }

void buildSve(Program &program) {
  ArmFunction modes;
  if (program.choices.chance(30))
    modes = {"arm_locally_streaming", "", true};
  SveBuilder(program).buildKernel(modes, /*mayLeaveOpen=*/false);
}

} // namespace tilefuzz::generators
