// The generator `za`: the intrinsics of ArmSME, on tiles that overlap as they
// may, in functions that hand ZA to each other.

#include "generators/arm/ArmBuilder.h"
#include "generators/arm/Programs.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
class ZaBuilder : public ArmBuilder {
public:
  using ArmBuilder::ArmBuilder;

  /// `attribute` is the name of its one immediate.
  Operation *addIntrinsic(const Twine &name, ValueRange operands,
                          StringRef attribute, int32_t immediate,
                          TypeRange results = {}) {
    return createNamed(
        "arm_sme.intr." + name, operands, results,
        NamedAttribute(attribute, builder.getI32IntegerAttr(immediate)));
  }
  /// On any tile of elements of `bytes` bytes.
  Operation *addOnTile(const Twine &name, ValueRange operands, int64_t bytes,
                       TypeRange results = {}) {
    return addIntrinsic(name, operands, "tile_id", choices.below(bytes),
                        results);
  }
  Value toWord(Value index) {
    return create<arith::IndexCastOp>(builder.getI32Type(), index);
  }
  /// It may be past the last, since the instructions wrap it round.
  Value chooseSlice(int64_t lanes) {
    return toWord(choices.chance(20) ? chooseCount(300) : chooseLane(lanes));
  }
  StringRef chooseDirection() {
    return choices.chance(40) ? ".vert" : ".horiz";
  }
  Value getAddress(Value buffer, Value index);

private:
  void addOps() override;
  StringRef chooseCalleeZa() override;
  void enterFunction() override;
  void leaveFunction() override;
};
} // namespace

static int64_t getBytes(Type element) {
  return element.getIntOrFloatBitWidth() / 8;
}

Value ZaBuilder::getAddress(Value buffer, Value index) {
  Type pointer = LLVM::LLVMPointerType::get(builder.getContext());
  Type number = builder.getI64Type();
  Type numbers = LLVM::LLVMArrayType::get(number, 1);
  auto descriptor = create<UnrealizedConversionCastOp>(
      LLVM::LLVMStructType::getLiteral(
          builder.getContext(), {pointer, pointer, number, numbers, numbers}),
      buffer);
  Value start = create<LLVM::ExtractValueOp>(descriptor.getResult(0), 1);
  Value offset = create<arith::IndexCastOp>(number, index);
  return create<LLVM::GEPOp>(pointer, getElementTypeOrSelf(buffer), start,
                             offset);
}

static void addSliceWrite(ZaBuilder &b) {
  Type element = b.chooseElement();
  Value slice = b.chooseSlice(b.getLanes(element));
  Value predicate = b.choosePredicate(b.getLanes(element));
  Value lanes = b.get(b.getScalable(element));
  b.addOnTile("write" + b.chooseDirection(), {slice, predicate, lanes},
              getBytes(element));
}

static void addSliceMove(ZaBuilder &b) {
  Type element = b.chooseElement();
  Value slice = b.chooseSlice(b.getLanes(element));
  Value predicate = b.choosePredicate(b.getLanes(element));
  Value inactive = b.get(b.getScalable(element));
  b.put(b.addOnTile("read" + b.chooseDirection(), {inactive, predicate, slice},
                    getBytes(element), inactive.getType())
            ->getResult(0));
}

static void addSliceAccess(ZaBuilder &b, bool isLoad) {
  Type element = b.chooseElement();
  int64_t bytes = b.choices.chance(15) ? 16 : getBytes(element);
  Value slice = b.chooseSlice(16 / bytes);
  Value predicate = b.choosePredicate(16 / bytes);
  auto [buffer, index] =
      isLoad ? std::pair(b.getSource(element), Value())
             : b.getOutput(element, b.getLanes(element) * maxVscale);
  if (isLoad)
    index = b.program.getIndex(b.choices.below(30));
  Value address = b.getAddress(buffer, index);
  b.addOnTile(Twine(isLoad ? "ld1" : "st1") +
                  Twine("bhwdq"[llvm::Log2_64(bytes)]) + b.chooseDirection(),
              {predicate, address, slice}, bytes);
}

/// Legal outside streaming mode too.
static void addRowStore(ZaBuilder &b) {
  Type element = b.builder.getI32Type();
  int64_t offset = b.choices.below(2);
  Value row = b.toWord(b.chooseCount(40));
  auto [buffer, index] =
      b.getOutput(element, (offset + 1) * b.getLanes(element) * maxVscale);
  b.createNamed("arm_sme.intr.str", {row, b.getAddress(buffer, index),
                                     b.program.getConstant(element, offset)});
}

static void addZaProduct(ZaBuilder &b) {
  OpBuilder &builder = b.builder;
  Type element = b.chooseElement();
  std::string name = b.choices.pick({"mopa", "mops"});
  int64_t bytes = getBytes(element);
  if (!isa<FloatType>(element)) {
    bool isTwoWay = bytes != 8 && b.choices.chance(30);
    element = builder.getIntegerType(bytes == 8 || isTwoWay ? 16 : 8);
    bytes = bytes == 8 ? 8 : 4;
    name = isTwoWay ? b.choices.pick({"s", "u"}) + name + ".za32"
                    : b.choices.pick({"s", "u", "su", "us"}) + name + ".wide";
  } else if (bytes <= 4 && b.choices.chance(40)) {
    element =
        b.choices.chance(50) ? builder.getBF16Type() : builder.getF16Type();
    bytes = 4;
    name += ".wide";
  }
  ArmBuilder::Values operands;
  for (int side = 0; side < 2; ++side)
    operands.push_back(b.choosePredicate(b.getLanes(element)));
  for (int side = 0; side < 2; ++side)
    operands.push_back(b.get(b.getScalable(element)));
  b.addOnTile(name, operands, bytes);
}

static bool readsZa(const ZaBuilder &b) {
  return b.function.mustStream() && b.function.mayReadZa();
}
static bool writesZa(const ZaBuilder &b) {
  return readsZa(b) && b.function.mayWriteZa();
}
static bool mayNestZa(const ZaBuilder &b) { return b.mayNest(); }

static constexpr Row<ZaBuilder, void (*)(ZaBuilder &)> zaRows[] = {
    {writesZa, 8, addSliceWrite},
    {nullptr, 3, [](ZaBuilder &b) { b.addArithmetic(); }},
    {writesZa, 14, addZaProduct},
    {writesZa, 8, [](ZaBuilder &b) { addSliceAccess(b, /*isLoad=*/true); }},
    {readsZa, 5, [](ZaBuilder &b) { addSliceAccess(b, /*isLoad=*/false); }},
    {readsZa, 5, addSliceMove},
    {[](const ZaBuilder &b) { return b.function.mayReadZa(); }, 1, addRowStore},
    {[](const ZaBuilder &b) { return b.function.mayWriteZa(); }, 2,
     [](ZaBuilder &b) {
       b.addIntrinsic("zero", {}, "tile_mask", b.choices.below(256));
     }},
    {nullptr, 1,
     [](ZaBuilder &b) {
       b.put(b.createNamed("arm_sme.intr.cntsd", {}, b.builder.getI64Type())
                 ->getResult(0));
     }},
    {mayNestZa, 3, [](ZaBuilder &b) { b.addLoop(); }},
    {mayNestZa, 3, [](ZaBuilder &b) { b.addBranch(); }},
    {mayNestZa, 12, [](ZaBuilder &b) { b.addCall(); }},
};

void ZaBuilder::addOps() { chooseRow(choices, zaRows, *this)(*this); }

StringRef ZaBuilder::chooseCalleeZa() {
  unsigned writes = function.mayWriteZa() ? 1 : 0;
  return chooseWeighted<StringRef>(
      choices, {{3, "arm_new_za"},
                {3, ""},
                {5 * writes, "arm_inout_za"},
                {writes, "arm_out_za"},
                {function.mayReadZa() ? 2U : 0U, "arm_in_za"},
                {function.za.empty() ? 0U : 1U, "arm_preserves_za"}});
}

void ZaBuilder::enterFunction() {
  if (function.za == "arm_out_za")
    addIntrinsic("zero", {}, "tile_mask", 255);
}

/// A ZA is observed before it ends: the kernel's whole, and any other in part.
void ZaBuilder::leaveFunction() {
  if (function.za != "arm_new_za")
    return;
  if (!isAtTop())
    return function.mustStream() ? addSliceMove(*this) : addRowStore(*this);
  Type element = chooseElement();
  VectorType type = getScalable(element);
  int64_t bytes = getBytes(element);
  Value side = scale(getLanes(element));
  Value buffer = create<memref::AllocOp>(
      MemRefType::get({bytes, ShapedType::kDynamic, ShapedType::kDynamic},
                      element),
      ValueRange{side, side});
  program.addResult(buffer);
  auto storeRows = [&](OpBuilder &, Location, Value row, ValueRange) {
    Values operands{getSplat(type, 0)};
    operands.push_back(getSplat(type.clone(builder.getI1Type()), -1));
    operands.push_back(toWord(row));
    for (int64_t tile = 0; tile < bytes; ++tile)
      create<vector::StoreOp>(
          addIntrinsic("read.horiz", operands, "tile_id", tile, type)
              ->getResult(0),
          buffer, ValueRange{program.getIndex(tile), row, program.getIndex(0)});
    create<scf::YieldOp>();
  };
  create<scf::ForOp>(program.getIndex(0), side, program.getIndex(1),
                     ValueRange(), storeRows);
}

void buildZa(Program &program) {
  StringRef streaming =
      program.choices.chance(15) ? "arm_streaming" : "arm_locally_streaming";
  ZaBuilder(program).buildKernel({streaming, "arm_new_za", true},
                                 /*mayLeaveOpen=*/true);
}

} // namespace tilefuzz::generators
