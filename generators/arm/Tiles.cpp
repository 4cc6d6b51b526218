#include "generators/arm/Tiles.h"

#include "generators/arm/Programs.h"

#include "mlir/Dialect/ArmSME/IR/ArmSME.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

using TileValues = ArmBuilder::Values;

static arm_sme::TileSliceLayout chooseLayout(Choices &choices) {
  return choices.chance(40) ? arm_sme::TileSliceLayout::Vertical
                            : arm_sme::TileSliceLayout::Horizontal;
}

static TileValues chooseCorner(TileBuilder &b, int64_t most) {
  Value row = b.program.getIndex(b.choices.between(0, most));
  return {row, b.program.getIndex(b.choices.between(0, most))};
}

static Value choosePadding(TileBuilder &b, Type element) {
  return b.choices.chance(25)
             ? b.get(element)
             : b.program.getConstant(element, b.choices.pick({0, 0, 3}));
}

std::pair<Value, Value> TileBuilder::addMatrix(VectorType shape) {
  int64_t side = choices.pick({9, 5, 17, 3});
  Type element = shape.getElementType();
  int64_t shown = choices.chance(50) ? ShapedType::kDynamic : side;
  Value matrix = program.addValueArgument(
      MemRefType::get({shown, shown}, element), {side, side});
  Value rows = choices.chance(50) ? chooseCount(side) : program.getIndex(side);
  Value columns =
      choices.chance(50) ? chooseCount(side) : program.getIndex(side);
  return {matrix, create<vector::CreateMaskOp>(shape.clone(builder.getI1Type()),
                                               ValueRange{rows, columns})};
}

Value TileBuilder::addResultBuffer(VectorType type) {
  Values sizes;
  for (auto [size, isScalable] :
       llvm::zip(type.getShape(), type.getScalableDims()))
    sizes.push_back(isScalable ? scale(size) : program.getIndex(size));
  Value buffer = create<memref::AllocOp>(
      MemRefType::get({ShapedType::kDynamic, ShapedType::kDynamic},
                      type.getElementType()),
      sizes);
  program.addResult(buffer);
  return buffer;
}

/// A vector of `type` as it lies in memory, and the map that says so.
static std::pair<VectorType, AffineMapAttr> chooseOrder(Choices &choices,
                                                        VectorType type) {
  bool isTransposed = type.allDimsScalable() && choices.chance(30);
  SmallVector<unsigned> order{isTransposed, !isTransposed};
  return {isTransposed
              ? type.cloneWith({{type.getDimSize(1), type.getDimSize(0)}},
                               type.getElementType())
              : type,
          AffineMapAttr::get(
              AffineMap::getPermutationMap(order, type.getContext()))};
}

Value TileBuilder::transferIn(VectorType type) {
  auto [inMemory, order] = chooseOrder(choices, type);
  Type element = type.getElementType();
  bool isMasked = choices.chance(50);
  auto [source, mask] = isMasked ? addMatrix(inMemory)
                                 : std::pair(getSourceMatrix(element), Value());
  Values corner = chooseCorner(*this, isMasked ? 0 : 3);
  return create<vector::TransferReadOp>(type, source, corner, order,
                                        choosePadding(*this, element), mask,
                                        builder.getBoolArrayAttr({true, true}));
}

void TileBuilder::transferOut(Value matrix) {
  auto [inMemory, order] =
      chooseOrder(choices, cast<VectorType>(matrix.getType()));
  auto [target, mask] = isAtTop() && choices.chance(50)
                            ? std::pair(addResultBuffer(inMemory), Value())
                            : addMatrix(inMemory);
  create<vector::TransferWriteOp>(matrix, target, chooseCorner(*this, 0), order,
                                  mask, builder.getBoolArrayAttr({true, true}));
}

static Value loadTile(TileBuilder &b, VectorType type) {
  Type element = type.getElementType();
  arm_sme::TileSliceLayout layout = chooseLayout(b.choices);
  if (b.choices.chance(50)) {
    auto [matrix, mask] = b.addMatrix(type);
    TileValues corner = chooseCorner(b, 0);
    return b.create<arm_sme::TileLoadOp>(
        type, matrix, corner, choosePadding(b, element), mask, layout);
  }
  Value matrix = b.getSourceMatrix(element);
  TileValues corner = chooseCorner(b, 3);
  if (b.choices.chance(25))
    return b.create<vector::LoadOp>(type, matrix, corner);
  return b.create<arm_sme::TileLoadOp>(type, matrix, corner, layout);
}

static Value broadcastToTile(TileBuilder &b, VectorType type) {
  Type element = type.getElementType();
  if (b.choices.chance(60))
    return b.create<vector::BroadcastOp>(type, b.get(b.getScalable(element)));
  Value source = b.get(element);
  if (b.choices.chance(30))
    source =
        b.create<vector::BroadcastOp>(VectorType::get({}, element), source);
  return b.create<vector::BroadcastOp>(type, source);
}

/// Gives each slice of an undefined tile its value.
static Value fillBySlices(TileBuilder &b, VectorType type) {
  Type element = type.getElementType();
  Value count = b.create<arm_sme::StreamingVLOp>(static_cast<arm_sme::TypeSize>(
      llvm::Log2_64(element.getIntOrFloatBitWidth() / 8)));
  Value source = b.getSource(element);
  arm_sme::TileSliceLayout layout = chooseLayout(b.choices);
  Value undefined = b.create<arm_sme::GetTileOp>(type);
  auto fillOne = [&](OpBuilder &, Location, Value index, ValueRange tile) {
    Value slice =
        b.create<vector::LoadOp>(b.getScalable(element), source, index);
    b.create<scf::YieldOp>(
        b.create<arm_sme::InsertTileSliceOp>(slice, tile[0], index, layout)
            .getResult());
  };
  return b
      .create<scf::ForOp>(b.program.getIndex(0), count, b.program.getIndex(1),
                          undefined, fillOne)
      .getResult(0);
}

static constexpr Row<VectorType, Value (*)(TileBuilder &, VectorType)>
    tileOrigins[] = {
        {nullptr, 4,
         [](TileBuilder &b, VectorType type) -> Value {
           return b.create<arm_sme::ZeroOp>(type);
         }},
        {nullptr, 2,
         [](TileBuilder &b, VectorType type) {
           // Constants are hoisted and merged, and only a zero can be copied.
           return b.getSplat(type, b.isAtTop() ? b.choices.between(-9, 9) : 0);
         }},
        {nullptr, 6, loadTile},
        {nullptr, 4,
         [](TileBuilder &b, VectorType type) { return b.transferIn(type); }},
        {nullptr, 2, broadcastToTile},
        {nullptr, 1, fillBySlices},
};

Value TileBuilder::makeTile(Type element) {
  VectorType type = getTileType(element);
  return chooseRow(choices, tileOrigins, type)(*this, type);
}

Value TileBuilder::takeTile(Type element) {
  auto fitting = llvm::filter_to_vector(
      tiles, [&](Value tile) { return getElementTypeOrSelf(tile) == element; });
  if (fitting.empty() || choices.chance(15))
    return makeTile(element);
  Value tile = choices.pick(fitting);
  llvm::erase(tiles, tile);
  return tile;
}

Value TileBuilder::chooseTile() {
  if (tiles.empty() && outerTiles.empty())
    tiles.push_back(makeTile(chooseElement()));
  size_t index = choices.below(tiles.size() + outerTiles.size());
  return index < tiles.size() ? tiles[index] : outerTiles[index - tiles.size()];
}

static void storeSlice(TileBuilder &b, Value tile) {
  Type element = getElementTypeOrSelf(tile);
  int64_t lanes = b.getLanes(element);
  Value slice = b.chooseLane(lanes);
  Value predicate = b.choosePredicate(lanes);
  auto [buffer, index] = b.getOutput(element, lanes * maxVscale);
  b.create<arm_sme::StoreTileSliceOp>(tile, slice, predicate, buffer, index,
                                      chooseLayout(b.choices));
}

void TileBuilder::observeTile(Value tile) {
  auto type = cast<VectorType>(tile.getType());
  if (choices.chance(40))
    return transferOut(tile);
  bool isWhole = isAtTop() && choices.chance(50);
  auto [target, mask] =
      isWhole ? std::pair(addResultBuffer(type), Value()) : addMatrix(type);
  Values corner = chooseCorner(*this, 0);
  if (isWhole && choices.chance(25))
    create<vector::StoreOp>(tile, target, corner);
  else
    create<arm_sme::TileStoreOp>(tile, target, corner, mask,
                                 chooseLayout(choices));
  if (!isWhole && choices.chance(40))
    storeSlice(*this, tile);
}

static void addNewTiles(TileBuilder &b) {
  Type element = b.chooseElement();
  // Now and then as many as ZA holds, and one more.
  int64_t count =
      b.choices.chance(12) ? element.getIntOrFloatBitWidth() / 8 + 1 : 1;
  for (; count > 0; --count) {
    Value tile = b.makeTile(element);
    b.tiles.push_back(tile);
  }
}

static void addSliceUpdate(TileBuilder &b) {
  Type element = b.chooseElement();
  int64_t lanes = b.getLanes(element);
  Value tile = b.takeTile(element);
  Value slice = b.chooseLane(lanes);
  arm_sme::TileSliceLayout layout = chooseLayout(b.choices);
  enum Form { Insertion, Load, Row, Scalar };
  auto form = chooseWeighted<Form>(
      b.choices, {{4, Insertion}, {4, Load}, {2, Row}, {1, Scalar}});
  if (form == Load) {
    Value predicate = b.choosePredicate(lanes);
    bool isFlat = b.choices.chance(50);
    Value source = isFlat ? b.getSource(element) : b.getSourceMatrix(element);
    TileValues indices = chooseCorner(b, 3);
    indices.truncate(isFlat ? 1 : 2);
    tile = b.create<arm_sme::LoadTileSliceOp>(tile.getType(), source, predicate,
                                              tile, indices, slice, layout);
  } else if (form == Scalar) {
    Value lane = b.chooseLane(lanes);
    tile = b.create<vector::InsertOp>(b.get(element), tile,
                                      ArrayRef<OpFoldResult>{slice, lane});
  } else if (Value row = b.get(b.getScalable(element)); form == Row) {
    tile = b.create<vector::InsertOp>(row, tile, OpFoldResult(slice));
  } else {
    tile = b.create<arm_sme::InsertTileSliceOp>(row, tile, slice, layout);
  }
  b.tiles.push_back(tile);
}

static void addSliceRead(TileBuilder &b) {
  Value tile = b.chooseTile();
  Type element = getElementTypeOrSelf(tile);
  int64_t lanes = b.getLanes(element);
  enum Form { Extraction, Store, Row, Scalar, RowWrite };
  auto form = chooseWeighted<Form>(
      b.choices,
      {{4, Extraction}, {3, Store}, {2, Row}, {1, Scalar}, {2, RowWrite}});
  if (form == Store)
    return storeSlice(b, tile);
  SmallVector<OpFoldResult> position{b.chooseLane(lanes)};
  if (form == Scalar)
    position.push_back(b.chooseLane(lanes));
  Value part =
      form == Extraction || (form == RowWrite && b.choices.chance(50))
          ? b.create<arm_sme::ExtractTileSliceOp>(
                 tile, cast<Value>(position[0]), chooseLayout(b.choices))
                .getResult()
          : b.create<vector::ExtractOp>(tile, position).getResult();
  if (form != RowWrite)
    return b.put(part);
  Value mask = b.choices.chance(50) ? b.choosePredicate(lanes) : nullptr;
  auto [buffer, index] = b.getOutput(element, lanes * maxVscale);
  b.create<vector::TransferWriteOp>(
      part, buffer, index, AffineMapAttr::get(b.builder.getDimIdentityMap()),
      mask, b.builder.getBoolArrayAttr(true));
}

static void addWholeTileOp(TileBuilder &b) {
  enum Form { Observation, Transposition, Copy, Print };
  auto form = chooseWeighted<Form>(
      b.choices, {{6, Observation}, {4, Transposition}, {2, Copy}, {1, Print}});
  if (form == Observation)
    return b.observeTile(b.chooseTile());
  Value tile = b.takeTile(b.chooseElement());
  // A large tile would print more than a run may.
  if (form == Print && b.isAtTop() && getElementTypeOrSelf(tile).isInteger(64))
    b.create<vector::PrintOp>(tile);
  else if (form == Copy)
    b.tiles.push_back(b.create<arm_sme::CopyTileOp>(tile));
  else
    b.tiles.push_back(
        b.create<vector::TransposeOp>(tile, ArrayRef<int64_t>{1, 0}));
}

static bool hasTiles(const TileBuilder &b) {
  return b.function.mustStream() && b.function.mayWriteZa();
}
static bool mayNestTiles(const TileBuilder &b) {
  return b.mayNest() && hasTiles(b);
}

static constexpr Row<TileBuilder, void (*)(TileBuilder &)> tileRows[] = {
    {hasTiles, 14, addNewTiles},
    {nullptr, 4, [](TileBuilder &b) { b.addArithmetic(); }},
    {hasTiles, 10, addTileProduct},
    {hasTiles, 12, addWideningProduct},
    {hasTiles, 7, addFusibleProducts},
    {hasTiles, 10, addSliceUpdate},
    {hasTiles, 8, addSliceRead},
    {hasTiles, 6, addWholeTileOp},
    {hasTiles, 3, addSeveralTiles},
    {hasTiles, 2, addIllegalTranspose},
    {hasTiles, 2, addMaskExtraction},
    {mayNestTiles, 8, [](TileBuilder &b) { b.addLoop(); }},
    {mayNestTiles, 7, [](TileBuilder &b) { b.addBranch(); }},
    {[](const TileBuilder &b) { return b.mayNest(); }, 8,
     [](TileBuilder &b) { b.addCall(); }},
};

void TileBuilder::addOps() { chooseRow(choices, tileRows, *this)(*this); }

/// Tiles are allocated in each function alone, so a callee that shares ZA must
/// leave it as it is.
StringRef TileBuilder::chooseCalleeZa() {
  return chooseWeighted<StringRef>(
      choices, {{6, "arm_new_za"},
                {3, ""},
                {function.za.empty() ? 0U : 2U, "arm_preserves_za"}});
}

void buildSme(Program &program) {
  auto modes = chooseWeighted<ArmFunction>(
      program.choices, {{16, {"arm_locally_streaming", "arm_new_za", true}},
                        {2, {"arm_streaming", "arm_new_za", true}},
                        {1, {"arm_streaming", "arm_inout_za", true}},
                        {2, {}}});
  TileBuilder(program).buildKernel(modes, /*mayLeaveOpen=*/modes.isStreaming);
}

} // namespace tilefuzz::generators
