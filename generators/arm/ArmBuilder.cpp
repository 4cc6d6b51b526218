#include "generators/arm/ArmBuilder.h"

#include "generators/mutate/Mutant.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tilefuzz::generators {

/// From one row of a source matrix to the next.
constexpr int64_t sourceRowStride = 7;

static bool isScalableValue(Value value) {
  auto vector = dyn_cast<VectorType>(value.getType());
  return vector && vector.isScalable();
}

static bool isTileType(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.getRank() == 2;
}

ArmBuilder::ArmBuilder(Program &program)
    : program(program), choices(program.choices), builder(program.builder) {
  for (StringRef dialect : {"arm_neon", "arm_sme", "arm_sve", "llvm"})
    builder.getContext()->getOrLoadDialect(dialect);
  // A tile of narrow elements takes most of ZA, and is slow to spill.
  for (int count = choices.pick({1, 2, 2, 3}); count > 0; --count)
    elements.push_back(
        chooseWeighted<Type>(choices, {{12, builder.getF32Type()},
                                       {8, builder.getI32Type()},
                                       {5, builder.getF64Type()},
                                       {5, builder.getI64Type()},
                                       {2, builder.getF16Type()},
                                       {2, builder.getBF16Type()},
                                       {2, builder.getI16Type()},
                                       {1, builder.getI8Type()}}));
}

Operation *ArmBuilder::createNamed(const Twine &name, ValueRange operands,
                                   TypeRange results,
                                   ArrayRef<NamedAttribute> attributes) {
  return builder.create(program.loc, builder.getStringAttr(name), operands,
                        results, attributes);
}

Value ArmBuilder::scale(int64_t lanes) {
  Value vscale = create<vector::VectorScaleOp>();
  return create<arith::MulIOp>(vscale, program.getIndex(lanes));
}

Value ArmBuilder::chooseCount(int64_t most) {
  int64_t count = choices.chance(8) ? 0 : most - choices.below(most);
  return choices.chance(40) ? program.addOpaque(builder.getIndexType(), count)
                            : program.getIndex(count);
}

Value ArmBuilder::chooseLane(int64_t lanes) {
  Value early = program.getIndex(choices.below(lanes));
  if (!choices.chance(45))
    return early;
  Value count = scale(lanes);
  if (choices.chance(50))
    return create<arith::RemUIOp>(chooseCount(300), count);
  Value last = create<arith::SubIOp>(count, program.getIndex(1));
  return create<arith::SubIOp>(last, early);
}

Value ArmBuilder::getSplat(VectorType type, int64_t number) {
  Type element = type.getElementType();
  Attribute value = isa<FloatType>(element)
                        ? Attribute(builder.getFloatAttr(element, number))
                        : builder.getIntegerAttr(element, number);
  return create<arith::ConstantOp>(DenseElementsAttr::get(type, value));
}

Value ArmBuilder::choosePredicate(int64_t lanes) {
  VectorType type = getScalable(builder.getI1Type(), lanes);
  enum Form { All, Prefix, Scattered };
  switch (
      chooseWeighted<Form>(choices, {{3, All}, {5, Prefix}, {3, Scattered}})) {
  case All:
    return getSplat(type, -1);
  case Prefix:
    return create<vector::CreateMaskOp>(type, choices.chance(30)
                                                  ? chooseLane(lanes)
                                                  : chooseCount(2 * lanes + 1));
  case Scattered:
    break;
  }
  VectorType numbers =
      getScalable(builder.getIntegerType(128 / std::max<int64_t>(lanes, 2)),
                  std::max<int64_t>(lanes, 2));
  if (lanes == 1)
    return create<vector::CreateMaskOp>(type, chooseCount(3));
  Value left = get(numbers);
  Value right = getSplat(numbers, 0);
  return create<arith::CmpIOp>(arith::CmpIPredicate::sgt, left, right);
}

/// The side of two tiles at the longest length, and a little more.
static int64_t getSourceSide(Type element) {
  return 2 * maxVscale * ArmBuilder::getLanes(element) + 4;
}

Value ArmBuilder::getSource(Type element) {
  Value &source = sources[element];
  int64_t size = (sourceRowStride + 1) * getSourceSide(element);
  if (!source)
    source = program.addValueArgument(MemRefType::get({size}, element), size);
  return source;
}

Value ArmBuilder::getSourceMatrix(Type element) {
  int64_t side = getSourceSide(element);
  auto layout =
      StridedLayoutAttr::get(builder.getContext(), 0, {sourceRowStride, 1});
  return create<memref::ReinterpretCastOp>(
      MemRefType::get({side, side}, element, layout), getSource(element), 0,
      ArrayRef<int64_t>{side, side}, layout.getStrides());
}

std::pair<Value, Value> ArmBuilder::getOutput(Type element, int64_t count) {
  auto &[buffer, taken] = outputs[element];
  if (!buffer ||
      taken + count > cast<MemRefType>(buffer.getType()).getDimSize(0)) {
    int64_t size = std::max(count, 3 * maxVscale * getLanes(element));
    buffer = program.addValueArgument(MemRefType::get({size}, element), size);
    taken = 0;
  }
  return {buffer, program.getIndex(std::exchange(taken, taken + count))};
}

Value ArmBuilder::get(Type type) {
  auto fitting = llvm::filter_to_vector(
      pool, [&](Value each) { return each.getType() == type; });
  if (!fitting.empty() && !choices.chance(35))
    return fitting[fitting.size() - 1 - choices.below(fitting.size())];
  Value source = getSource(getElementTypeOrSelf(type));
  Value index = program.getIndex(choices.below(30));
  if (auto vector = dyn_cast<VectorType>(type))
    return create<vector::LoadOp>(vector, source, index);
  return create<memref::LoadOp>(source, index);
}

void ArmBuilder::observe(Value value) {
  Type element = getElementTypeOrSelf(value);
  auto vector = dyn_cast<VectorType>(value.getType());
  if (element.isInteger(1)) {
    int64_t width = std::min<int64_t>(128 / vector.getNumElements(), 64);
    return observe(create<arith::ExtUIOp>(
        vector.clone(builder.getIntegerType(width)), value));
  }
  auto [buffer, index] =
      getOutput(element, !vector ? 1
                                 : vector.getNumElements() *
                                       (vector.isScalable() ? maxVscale : 1));
  if (vector)
    create<vector::StoreOp>(value, buffer, index);
  else
    create<memref::StoreOp>(value, buffer, index);
}

void ArmBuilder::addArithmetic() {
  Type type = chooseElement();
  // Code that has scalable vectors in both modes runs only at equal lengths.
  if (choices.chance(function.isStreaming ? 50 : 15))
    type = getScalable(type);
  else if (choices.chance(30))
    type = VectorType::get({getLanes(type)}, type);
  Value left = get(type);
  Value right = get(type);
  StringRef name = choices.pick({"arith.add", "arith.sub", "arith.mul"});
  put(createNamed(name +
                      (isa<FloatType>(getElementTypeOrSelf(type)) ? "f" : "i"),
                  {left, right}, type)
          ->getResult(0));
}

void ArmBuilder::grow(unsigned most) {
  for (int64_t left = choices.between(1, most); left > 0 && rowsLeft-- > 0;
       --left) {
    Values taken = tiles;
    addOps();
    Values added = tiles;
    llvm::erase_if(added,
                   [&](Value tile) { return is_contained(taken, tile); });
    llvm::erase_if(taken,
                   [&](Value tile) { return is_contained(tiles, tile); });
    for (Value tile : added) {
      auto *earlier = llvm::find_if(
          taken, [&](Value each) { return each.getType() == tile.getType(); });
      if (earlier == taken.end())
        continue;
      // A tile that is back in use may still have the successor of a branch.
      successors.erase(tile);
      successors[*earlier] = tile;
      taken.erase(earlier);
    }
  }
}

ArmBuilder::Values ArmBuilder::fill(Block *block, Values owned,
                                    TypeRange yielded, bool isFunction) {
  builder.setInsertionPointToEnd(block);
  Values readable = outerTiles;
  llvm::append_range(readable, tiles);
  llvm::SaveAndRestore around(outerTiles, isFunction ? Values() : readable);
  llvm::SaveAndRestore own(tiles, owned);
  size_t outerValues = pool.size();
  for (Value argument : block->getArguments())
    if (depth > 0 && !isTileType(argument.getType()) &&
        !argument.getType().isIndex())
      put(argument);
  if (isFunction)
    enterFunction();
  grow(depth == 0 ? 9 : 4);

  Values results;
  for (auto [index, type] : llvm::enumerate(yielded)) {
    Value tile = isTileType(type) ? owned[index] : nullptr;
    while (successors.contains(tile))
      tile = successors.lookup(tile);
    results.push_back(!isTileType(type) ? get(type)
                      : is_contained(tiles, tile)
                          ? tile
                          : makeTile(getElementTypeOrSelf(type)));
    llvm::erase(tiles, results.back());
  }
  // Another branch starts from the same tiles.
  for (Value tile : owned)
    successors.erase(tile);
  for (Value tile : Values(tiles))
    observeTile(tile);
  if (isFunction)
    leaveFunction();
  for (Value value : Values(llvm::drop_begin(pool, outerValues)))
    if (value.use_empty() && !llvm::is_contained(results, value))
      observe(value);
  pool.truncate(outerValues);
  return results;
}

/// Takes the tiles that a region is to update, and perhaps adds a vector.
ArmBuilder::Values ArmBuilder::takeCarried() {
  Values carried;
  for (Value tile : std::exchange(tiles, {}))
    (choices.chance(40) ? tiles : carried).push_back(tile);
  if (function.isStreaming && choices.chance(25))
    carried.push_back(get(getScalable(chooseElement())));
  return carried;
}

static ArmBuilder::Values selectTiles(ValueRange values) {
  return llvm::filter_to_vector<6>(
      values, [](Value value) { return isTileType(value.getType()); });
}

void ArmBuilder::putResults(ValueRange results) {
  for (Value result : results)
    (isTileType(result.getType()) ? tiles : pool).push_back(result);
}

void ArmBuilder::addLoop() {
  Values carried = takeCarried();
  Value trips = chooseCount(3);
  auto loop = create<scf::ForOp>(
      program.getIndex(0), trips, program.getIndex(1), carried,
      [](OpBuilder &, Location, Value, ValueRange) {});
  {
    OpBuilder::InsertionGuard guard(builder);
    llvm::SaveAndRestore deeper(depth, depth + 1);
    create<scf::YieldOp>(fill(loop.getBody(),
                              selectTiles(loop.getRegionIterArgs()),
                              loop.getResultTypes()));
  }
  putResults(loop.getResults());
}

void ArmBuilder::addBranch() {
  Values carried = takeCarried();
  Value condition = program.addOpaque(builder.getI1Type(), !choices.chance(35));
  auto branch = create<scf::IfOp>(ValueRange(carried).getTypes(), condition,
                                  /*addThenBlock=*/true, /*addElseBlock=*/true);
  for (Block *block : {branch.thenBlock(), branch.elseBlock()}) {
    OpBuilder::InsertionGuard guard(builder);
    llvm::SaveAndRestore deeper(depth, depth + 1);
    builder.setInsertionPointToEnd(block);
    bool isEmpty = block == branch.elseBlock() && !choices.chance(45);
    create<scf::YieldOp>(
        isEmpty ? carried
                : fill(block, selectTiles(carried), branch.getResultTypes()));
  }
  putResults(branch.getResults());
}

static void declareModes(Operation *function, const ArmFunction &modes) {
  for (StringRef attribute : {modes.streaming, modes.za})
    if (!attribute.empty())
      function->setAttr(attribute, UnitAttr::get(function->getContext()));
  if (modes.streaming.empty() && modes.za.empty())
    function->setAttr("enable_arm_streaming_ignore",
                      UnitAttr::get(function->getContext()));
}

void ArmBuilder::addCall() {
  hasCalls = true;
  ArmFunction callee;
  callee.streaming =
      choices.pick<StringRef>({"arm_locally_streaming", "", "arm_streaming",
                               "arm_streaming", "arm_streaming_compatible"});
  callee.za = chooseCalleeZa();
  bool isCompatible = callee.streaming.ends_with("compatible");
  callee.isStreaming =
      isCompatible ? function.isStreaming : !callee.streaming.empty();
  // Scalable vectors can be passed only where the mode cannot change.
  bool passesVectors =
      isCompatible ||
      (callee.streaming == "arm_streaming" && function.mustStream()) ||
      (callee.mustNotStream() && function.mustNotStream());
  SmallVector<Type> types;
  if (choices.chance(50))
    types.push_back(passesVectors && callee.isStreaming
                        ? getScalable(chooseElement())
                        : chooseElement());

  auto region = create<scf::ExecuteRegionOp>(types);
  {
    OpBuilder::InsertionGuard guard(builder);
    llvm::SaveAndRestore deeper(depth, depth + 1);
    llvm::SaveAndRestore inCallee(function, callee);
    llvm::SaveAndRestore visible(pool);
    if (!passesVectors)
      llvm::erase_if(pool, isScalableValue);
    create<scf::YieldOp>(fill(&region.getRegion().emplaceBlock(), {}, types,
                              /*isFunction=*/true));
  }
  declareModes(mutations::outline(region), callee);
  putResults(builder.getBlock()->back().getResults());
}

void ArmBuilder::buildKernel(ArmFunction modes, bool mayLeaveOpen) {
  function = modes;
  Block *body = builder.getBlock();
  fill(body, {}, {}, /*isFunction=*/true);
  if (hasCalls || !mayLeaveOpen || choices.chance(35))
    declareModes(body->getParentOp(), modes);
  program.addReturn();
}

} // namespace tilefuzz::generators
