// Every named linalg op, with the shapes that its own indexing maps ask for.

#include "generators/core/Registry.h"
#include "generators/mutate/Retype.h"
#include "generators/pool/Pool.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace tilefuzz::generators {

static bool isOnBuffers(Pool &pool) { return pool.program.isOnBuffers(); }

static ShapedType getArrayType(Pool &pool, ArrayRef<int64_t> shape,
                               Type element) {
  if (isOnBuffers(pool))
    return MemRefType::get(shape, element);
  return RankedTensorType::get(shape, element);
}

static Value getOperandArray(Pool &pool, unsigned lowestRank,
                             unsigned highestRank) {
  return isOnBuffers(pool) ? pool.getBuffer(lowestRank, highestRank)
                           : pool.getTensor(lowestRank, highestRank);
}

/// A buffer that is written overlaps none that is read.
static Value getInit(Pool &pool, ShapedType type, bool isRead) {
  if (isOnBuffers(pool))
    return pool.addArray(type, type.getShape());
  if (isRead ? !pool.wants("linalg.fill", 35) : pool.choices.chance(35))
    return pool.get(type);
  Value empty = pool.program.create<tensor::EmptyOp>(type.getShape(),
                                                     type.getElementType());
  if (!isRead)
    return empty;
  Value start = pool.program.getConstant(type.getElementType(),
                                         pool.choices.pick({0, 0, 1}));
  return pool.program.create<linalg::FillOp>(start, empty).getResult(0);
}

static void noteLinalgOp(Pool &pool, Operation *op,
                         ArrayRef<int64_t> loopSizes) {
  Dims loops;
  for (int64_t size : loopSizes)
    loops.push_back({size});
  pool.program.noteStructuredOp(op, loops);
  pool.put(isOnBuffers(pool) ? op->getOperands().back() : op->getResult(0));
}

static void noteLinalgOp(Pool &pool, linalg::LinalgOp op) {
  noteLinalgOp(pool, op, op.getStaticLoopRanges());
}

/// It has no body yet.
static Operation *createNamed(Pool &pool, StringRef name, ValueRange operands,
                              NamedAttrList attributes) {
  attributes.set("operandSegmentSizes", pool.builder.getDenseI32ArrayAttr(
                                            {int32_t(operands.size()) - 1, 1}));
  OperationState state(pool.program.loc, name, operands, {}, attributes);
  if (!isOnBuffers(pool))
    state.addTypes(operands.back().getType());
  state.addRegion();
  return pool.builder.create(state);
}

/// Those whose maps follow from their names. The chains have the others.
static SmallVector<StringRef> listNamedOps(Pool &pool, bool isElementwise) {
  auto *dialect =
      pool.builder.getContext()->getOrLoadDialect<linalg::LinalgDialect>();
  SmallVector<StringRef> names;
  for (RegisteredOperationName name : getOpsOfDialect(dialect)) {
    bool reduces = name.hasInterface<linalg::ConvolutionOpInterface>() ||
                   name.hasInterface<linalg::ContractionOpInterface>() ||
                   name.getStringRef().contains("quantized");
    if (dialect->getRegionBuilder(name.getStringRef()) &&
        reduces != isElementwise &&
        name.hasTrait<OpTrait::AttrSizedOperandSegments>() &&
        !llvm::is_contained(name.getAttributeNames(), "indexing_maps"))
      names.push_back(name.getStringRef());
  }
  return names;
}

/// Asks an op that has nothing but an init of `rank`.
static SmallVector<AffineMap> findMaps(Pool &pool, StringRef name, int64_t rank,
                                       const NamedAttrList &attributes) {
  Block scratch;
  Value init = scratch.addArgument(
      getArrayType(pool, Shape(rank, 1), pool.floatType), pool.program.loc);
  Operation *probe = createNamed(pool, name, init, attributes);
  SmallVector<AffineMap> maps =
      cast<linalg::LinalgOp>(probe).getIndexingMapsArray();
  probe->erase();
  if (maps.size() > 1)
    return maps;
  // An op of any rank has one map for each operand that it is given.
  std::string stem = name.split('.').second.str();
  if (stem == "fill")
    return {maps[0].getSubMap({}), maps[0]};
  bool isBinary = linalg::symbolizeBinaryFn(stem) ||
                  linalg::symbolizeBinaryFn(stem + "_signed");
  maps.resize(linalg::symbolizeTernaryFn(stem) ? 4
              : isBinary                       ? 3
                                               : 2,
              AffineMap(maps[0]));
  return maps;
}

static NamedAttrList chooseWindows(Pool &pool, StringRef name) {
  NamedAttrList attributes;
  OperationName op(name, pool.builder.getContext());
  if (!llvm::is_contained(op.getAttributeNames(), "strides"))
    return attributes;
  auto sliding =
      llvm::count_if(findMaps(pool, name, 1, {}).front().getResults(),
                     [](AffineExpr expr) { return !isa<AffineDimExpr>(expr); });
  for (StringRef list : {"strides", "dilations"}) {
    Shape numbers(sliding);
    for (int64_t &number : numbers)
      number = pool.choices.pick({1, 1, 1, 2});
    attributes.set(list, pool.builder.getI64TensorAttr(numbers));
  }
  return attributes;
}

static Shape chooseLoops(Pool &pool, size_t count) {
  constexpr int64_t mostPoints = 200;
  Shape loops(count, 1);
  for (int64_t loop : choosePermutation(pool.choices, count))
    if (int64_t size =
            count > 4 ? pool.choices.pick({2, 3, 1, 2}) : pool.chooseSize();
        ShapedType::getNumElements(loops) * size <= mostPoints)
      loops[loop] = size;
  return loops;
}

static Shape getAccessedShape(AffineMap map, ArrayRef<int64_t> loops) {
  Shape shape(map.compose(
      llvm::map_to_vector(loops, [](int64_t size) { return size - 1; })));
  for (int64_t &size : shape)
    ++size;
  return shape;
}

/// The few ops whose operands differ in their element types.
static Type getOperandElement(Pool &pool, StringRef name, size_t operand,
                              Type element) {
  if (name == "linalg.select" && operand == 0)
    return pool.builder.getI1Type();
  if (name == "linalg.fill_rng_2d")
    return operand == 2 ? Type(pool.builder.getI32Type())
                        : pool.builder.getF64Type();
  return element;
}

/// Whether the op's body can be built for `element`.
static bool suits(Pool &pool, StringRef name, ArrayRef<AffineMap> maps,
                  const NamedAttrList &attributes, Type element) {
  Block scratch;
  for (auto [operand, map] : llvm::enumerate(maps)) {
    Type type = getOperandElement(pool, name, operand, element);
    if (map.getNumResults() > 0 || operand + 1 == maps.size())
      type = getArrayType(pool, Shape(map.getNumResults(), 1), type);
    scratch.addArgument(type, pool.program.loc);
  }
  Operation *probe =
      createNamed(pool, name, scratch.getArguments(), attributes);
  buildImpliedBody(probe);
  Block &body = probe->getRegion(0).front();
  bool isWhole = !body.empty() &&
                 body.back().hasTrait<OpTrait::IsTerminator>() &&
                 llvm::all_of(body, [](Operation &op) { return isValid(&op); });
  probe->erase();
  return isWhole;
}

/// An elementwise op on arrays like `latest`, or without that one that reduces.
static void buildNamedOp(Pool &pool, Value latest) {
  StringRef name = pool.chooseName(listNamedOps(pool, latest != nullptr));
  NamedAttrList attributes = chooseWindows(pool, name);
  SmallVector<AffineMap> maps =
      findMaps(pool, name, latest ? getShape(latest).size() : 1, attributes);
  Shape loops = latest && getShape(latest).size() == maps[0].getNumDims()
                    ? Shape(getShape(latest))
                    : chooseLoops(pool, maps[0].getNumDims());
  Type element = latest ? getElementTypeOrSelf(latest) : pool.chooseElement();
  if (name.ends_with("_q") || name.contains("quantized") ||
      name.contains("unsigned"))
    element = pool.integerType;
  if (!suits(pool, name, maps, attributes, element))
    element = isa<FloatType>(element) ? pool.integerType : pool.floatType;

  Values operands;
  for (auto [operand, map] : llvm::enumerate(maps)) {
    Type own = getOperandElement(pool, name, operand, element);
    ShapedType type = getArrayType(pool, getAccessedShape(map, loops), own);
    if (operand + 1 == maps.size()) {
      operands.push_back(getInit(pool, type, /*isRead=*/!latest));
      continue;
    }
    operands.push_back(pool.get(map.getNumResults() == 0 ? own : type));
    // A producer, for fusion.
    if (map.getNumResults() > 0 && !isOnBuffers(pool) &&
        !operands.back().getDefiningOp<linalg::LinalgOp>() &&
        pool.choices.chance(latest ? 20 : 35)) {
      Value init = getInit(pool, type, /*isRead=*/false);
      auto producer = pool.program.create<linalg::AddOp>(
          ValueRange{operands.back(), operands.back()}, init);
      noteLinalgOp(pool, producer);
      operands.back() = producer.getResult(0);
    }
  }
  Operation *op = createNamed(pool, name, operands, attributes);
  buildImpliedBody(op);
  noteLinalgOp(pool, op, loops);
}

static void addNamedElementwise(Pool &pool) {
  buildNamedOp(pool, getOperandArray(pool, 1, 6));
}

static void addNamedReduction(Pool &pool) {
  buildNamedOp(pool, nullptr);
  // A consumer, for fusion.
  if (!isOnBuffers(pool) && pool.choices.chance(40))
    addNamedElementwise(pool);
}

static void addRearrangement(Pool &pool) {
  Program &program = pool.program;
  bool transposes = pool.chooseName({"linalg.transpose", "linalg.broadcast"}) ==
                    "linalg.transpose";
  Value source =
      transposes ? getOperandArray(pool, 2, 4) : getOperandArray(pool, 0, 2);
  Shape shape(getShape(source));
  Shape dims = transposes ? choosePermutation(pool.choices, shape.size())
                          : Shape{pool.choices.between(0, shape.size())};
  if (transposes && llvm::is_sorted(dims))
    std::swap(dims[0], dims[1]);
  if (transposes)
    applyPermutationToVector(shape, dims);
  else
    shape.insert(shape.begin() + dims[0], pool.chooseSize());
  Value init = getInit(
      pool, getArrayType(pool, shape, getElementTypeOrSelf(source)), false);
  if (transposes)
    noteLinalgOp(pool, program.create<linalg::TransposeOp>(source, init, dims));
  else
    noteLinalgOp(pool, program.create<linalg::BroadcastOp>(source, init, dims));
}

static void addMatmul(Pool &pool) {
  Value left = getOperandArray(pool, 2, 2);
  Type element = getElementTypeOrSelf(left);
  int64_t columns = pool.chooseSize();
  Value right =
      pool.get(getArrayType(pool, {getShape(left)[1], columns}, element));
  Value init = getInit(
      pool, getArrayType(pool, {getShape(left)[0], columns}, element), true);
  noteLinalgOp(pool, pool.program.create<linalg::MatmulOp>(
                         ValueRange{left, right}, init));
}

/// An elementwise op whose body is any arithmetic.
static void addMappedArithmetic(Pool &pool) {
  Value source = getOperandArray(pool, 0, 4);
  ShapedType type =
      getArrayType(pool, getShape(source), getElementTypeOrSelf(source));
  Values inputs{source};
  if (pool.choices.chance(50))
    inputs.push_back(pool.get(type));
  Value init = getInit(pool, type, /*isRead=*/false);
  auto op = pool.program.create<linalg::GenericOp>(
      isOnBuffers(pool) ? TypeRange() : TypeRange(type), inputs, init,
      SmallVector<AffineMap>(
          inputs.size() + 1,
          pool.builder.getMultiDimIdentityMap(type.getRank())),
      SmallVector<utils::IteratorType>(type.getRank(),
                                       utils::IteratorType::parallel));
  Block *body = &op.getRegion().emplaceBlock();
  while (body->getNumArguments() < inputs.size())
    body->addArgument(type.getElementType(), pool.program.loc);
  pool.inside(body, [&] {
    pool.add<linalg::YieldOp>(combine(pool, body->getArguments()));
  });
  body->addArgument(type.getElementType(), pool.program.loc);
  noteLinalgOp(pool, op);
}

static void addSoftmax(Pool &pool) {
  Shape shape = pool.chooseShape(1, 3);
  auto type = RankedTensorType::get(shape, pool.builder.getF32Type());
  Value source = pool.get(type);
  Value init =
      pool.program.create<tensor::EmptyOp>(shape, type.getElementType());
  pool.add<linalg::SoftmaxOp>(type, source, init,
                              pool.choices.below(shape.size()));
}

static constexpr OpRow linalgRows[] = {
    {"linalg.*", 30, addNamedElementwise},
    {"linalg.conv* linalg.depthwise* linalg.pooling* linalg.quantized* "
     "linalg.batch_m* linalg.batch_vecmat linalg.matvec linalg.vecmat "
     "linalg.dot linalg.mmt4d",
     50, addNamedReduction},
    {"linalg.transpose linalg.broadcast", 9, addRearrangement},
    {"linalg.matmul", 4, addMatmul},
    {"linalg.generic", 8, addMappedArithmetic},
    {"linalg.softmax", 1, addSoftmax},
};

ArrayRef<OpRow> getLinalgRows() { return linalgRows; }

} // namespace tilefuzz::generators
