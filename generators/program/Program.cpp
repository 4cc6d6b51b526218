// Builds a function's arguments, constants, allocations and results.

#include "generators/program/Program.h"

#include "generators/core/Table.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Iterators.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace tilefuzz::generators {

/// Iterations of one op. Emulation takes most of a larger case's time.
constexpr int64_t usualPointLimit = 16'000;
/// Stock vectorization makes one vector of a whole iteration space.
constexpr int64_t smallPointLimit = 400;
constexpr int64_t smallElementLimit = 130;

SmallVector<int64_t> getSizes(ArrayRef<Dim> dims) {
  return llvm::to_vector(
      llvm::map_range(dims, [](const Dim &dim) { return dim.size; }));
}

SmallVector<int64_t> getTypeShape(ArrayRef<Dim> dims) {
  return llvm::to_vector(llvm::map_range(dims, [](const Dim &dim) {
    return dim.dynamic ? ShapedType::kDynamic : dim.size;
  }));
}

int64_t countElements(ArrayRef<Dim> dims) {
  return ShapedType::getNumElements(getSizes(dims));
}

Program::Program(MLIRContext &context, Choices &choices, Features features)
    : choices(choices), builder(&context), loc(builder.getUnknownLoc()),
      features(features), module(ModuleOp::create(loc)) {
  builder.setInsertionPointToEnd(module->getBody());
  function = create<func::FuncOp>(CaseSettings().entry,
                                  builder.getFunctionType({}, {}));
  builder.setInsertionPointToEnd(function.addEntryBlock());
  prologueEnd = create<arith::ConstantIndexOp>(0);
  pointLimit = chooseWeighted<int64_t>(
      choices, {{82, usualPointLimit}, {15, 70'000}, {3, 300'000}});
  if (has(Feature::Upstream))
    pointLimit = smallPointLimit;
}

Value Program::getConstant(Type type, int64_t value) {
  Type element = getElementTypeOrSelf(type);
  TypedAttr attribute = isa<FloatType>(element)
                            ? TypedAttr(builder.getFloatAttr(element, value))
                            : builder.getIntegerAttr(element, value);
  if (auto vector = dyn_cast<VectorType>(type))
    attribute = DenseElementsAttr::get(vector, Attribute(attribute));
  Value &constant = constants[attribute];
  if (!constant) {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(&getBody());
    constant = create<arith::ConstantOp>(attribute);
  }
  return constant;
}

Value Program::getIndex(int64_t value) {
  return getConstant(builder.getIndexType(), value);
}

Value Program::materialize(OpFoldResult index) {
  if (auto value = dyn_cast<Value>(index))
    return value;
  return getIndex(*getConstantIntValue(index));
}

int64_t Program::chooseNewSize(int64_t limit) {
  if (!has(Feature::Upstream))
    return chooseSize(choices, limit);
  if (choices.chance(has(Feature::UnitSizes) ? 40 : 3))
    return 1;
  return chooseSmallSize(
      choices, has(Feature::EqualSizes) ? std::min<int64_t>(limit, 6) : limit);
}

Dim Program::chooseDim(int64_t limit) {
  Dims fitting = llvm::filter_to_vector<4>(
      chosenDims, [&](const Dim &dim) { return dim.size <= limit; });
  bool equalSizes = has(Feature::EqualSizes);
  if (!fitting.empty() && choices.chance(equalSizes ? 90 : 8))
    return choices.pick(fitting);
  // A size that is to be repeated must leave room for its cube.
  if (equalSizes)
    limit = std::min<int64_t>(limit, pointLimit > usualPointLimit ? 40 : 25);
  Dim dim{chooseNewSize(limit)};
  dim.dynamic = has(Feature::DynamicShapes) && choices.chance(70);
  chosenDims.push_back(dim);
  return dim;
}

Dims Program::chooseDims(unsigned rank, int64_t elementLimit) {
  Dims dims;
  for (unsigned left = rank; left > 0; --left) {
    // Each later dimension is left room for a few elements.
    int64_t room = elementLimit / countElements(dims) >> (2 * (left - 1));
    dims.push_back(chooseDim(std::max<int64_t>(room, 1)));
  }
  return dims;
}

int64_t Program::getElementLimit() const {
  if (has(Feature::Upstream))
    return smallElementLimit;
  return pointLimit > usualPointLimit ? 6000 : 2200;
}

Value Program::findExtent(int64_t size) {
  for (const auto &[number, input] : inputs) {
    if (!input.shape)
      continue;
    Value argument = function.getArgument(number);
    for (auto [position, actual] : llvm::enumerate(*input.shape)) {
      if (actual != size ||
          !cast<ShapedType>(argument.getType()).isDynamicDim(position))
        continue;
      OpBuilder::InsertionGuard guard(builder);
      builder.setInsertionPoint(prologueEnd);
      if (isOnBuffers())
        return create<memref::DimOp>(argument, getIndex(position));
      return create<tensor::DimOp>(argument, getIndex(position));
    }
  }
  return addOpaque(builder.getIndexType(), size);
}

OpFoldResult Program::getExtent(const Dim &dim) {
  if (!dim.dynamic)
    return builder.getIndexAttr(dim.size);
  if (dim.extent)
    return dim.extent;
  Value &extent = extents[dim.size];
  if (!extent)
    extent = findExtent(dim.size);
  return extent;
}

Type Program::getArrayType(ArrayRef<Dim> dims, Type element,
                           MemRefLayoutAttrInterface layout) const {
  if (isOnBuffers())
    return MemRefType::get(getTypeShape(dims), element, layout);
  return RankedTensorType::get(getTypeShape(dims), element);
}

Value Program::addInput(Type type, Input input) {
  inputs[getBody().getNumArguments()] = std::move(input);
  Value argument = getBody().addArgument(type, loc);
  function.setType(builder.getFunctionType(getBody().getArgumentTypes(), {}));
  return argument;
}

std::vector<Number> Program::chooseData(Type element, Bound bound,
                                        ArrayRef<int64_t> shape) {
  // Arguments differ even when all choices are equal.
  uint64_t seed = choices.below(1 << 16) + (uint64_t(inputs.size()) << 16);
  std::vector<Number> data = makeData(seed, element, bound, shape);
  if (!has(Feature::OneSignedData) || bound == wrapBound(element, unbounded))
    return data;
  int64_t sign = choices.pick({-1, 1});
  for (Number &number : data)
    number = sign * std::abs(std::get<int64_t>(number));
  return data;
}

Shaped Program::addArgument(ArrayRef<Dim> dims, Type element, Bound limit,
                            MemRefLayoutAttrInterface layout) {
  Bound bound = chooseBound(choices, element, limit);
  SmallVector<int64_t> sizes = getSizes(dims);
  Input input{std::nullopt, chooseData(element, bound, sizes)};
  if (ShapedType::isDynamicShape(getTypeShape(dims)))
    input.shape.emplace(sizes.begin(), sizes.end());
  Type type = getArrayType(dims, element, layout);
  return track(addInput(type, std::move(input)), dims, bound);
}

Scalar Program::addScalarArgument(Type type, Bound limit) {
  Bound bound = chooseBound(choices, type, limit);
  return {addInput(type, {std::nullopt, chooseData(type, bound, {})}), bound};
}

Value Program::addValueArgument(Type type, ArrayRef<int64_t> shape) {
  Type element = getElementTypeOrSelf(type);
  if (element.isInteger(1) || element.isIndex()) {
    // Small numbers, since they may steer the program.
    Input input{std::nullopt, chooseData(builder.getI32Type(), 9, shape)};
    for (Number &number : input.values)
      if (element.isInteger(1))
        number = std::get<int64_t>(number) & 1;
    return addInput(type, std::move(input));
  }
  Bound bound =
      chooseBound(choices, element, isa<FloatType>(element) ? 15 : unbounded);
  Input input{std::nullopt, chooseData(element, bound, shape)};
  if (isa<ShapedType>(type) && !cast<ShapedType>(type).hasStaticShape())
    input.shape = shape.vec();
  return addInput(type, std::move(input));
}

Value Program::addOpaque(Type type, int64_t value) {
  return addInput(type, {std::nullopt, {value}});
}

OpFoldResult Program::chooseIndexForm(int64_t value, unsigned percent) {
  if (choices.chance(percent))
    return addOpaque(builder.getIndexType(), value);
  if (has(Feature::ConstantValues) && choices.chance(50))
    return getIndex(value);
  return builder.getIndexAttr(value);
}

Shaped Program::createEmpty(ArrayRef<Dim> dims, Type element) {
  SmallVector<Value> sizes;
  for (const Dim &dim : dims)
    if (dim.dynamic)
      sizes.push_back(materialize(getExtent(dim)));
  Type type = getArrayType(dims, element);
  if (!isOnBuffers())
    return track(create<tensor::EmptyOp>(type, sizes), dims, 0);

  OpBuilder::InsertionGuard guard(builder);
  if (builder.getBlock() == &getBody() && !has(Feature::LateAllocation))
    builder.setInsertionPoint(prologueEnd);
  return track(create<memref::AllocOp>(cast<MemRefType>(type), sizes), dims, 0);
}

Shaped Program::track(Value value, ArrayRef<Dim> dims, Bound bound) {
  Shaped array{value, Dims(dims), unsigned(storages.size())};
  storages.push_back({array, wrapBound(value.getType(), bound)});
  return array;
}

void Program::raiseBound(const Shaped &array, Bound bound) {
  Bound &own = storages[array.storage].bound;
  own = wrapBound(array.value.getType(), std::max(own, bound));
}

Shaped Program::noteWrite(Operation *op, const Shaped &destination, Bound bound,
                          unsigned resultNumber) {
  if (!isOnBuffers())
    return noteResult(op->getResult(resultNumber), destination.dims, bound);
  Storage &storage = storages[destination.storage];
  // A write through a view leaves the rest of the buffer as it was.
  if (storage.whole.value != destination.value)
    bound = std::max(bound, storage.bound);
  storage.bound = wrapBound(destination.value.getType(), bound);
  storage.written = storage.unread = true;
  return destination;
}

Shaped Program::noteResult(Value tensor, ArrayRef<Dim> dims, Bound bound) {
  Shaped result = track(tensor, dims, bound);
  storages.back().written = storages.back().unread = true;
  return result;
}

void Program::noteStructuredOp(Operation *op, ArrayRef<Dim> loops) {
  if (op->getBlock() != &getBody())
    return;
  topLevelOps.push_back({op, getSizes(loops)});
  if (pointLimit > usualPointLimit)
    pointLimit = std::max(usualPointLimit, pointLimit - countElements(loops));
}

/// The last op of `block` that uses `buffer` or a view of it, or else `last`.
static Operation *findLastUse(Value buffer, Block &block, Operation *last) {
  for (Operation *user : buffer.getUsers()) {
    Operation *ancestor = block.findAncestorOpInBlock(*user);
    if (last->isBeforeInBlock(ancestor))
      last = ancestor;
    for (Value result : user->getResults())
      if (isa<MemRefType>(result.getType()))
        last = findLastUse(result, block, last);
  }
  return last;
}

void Program::finishBuffer(const Storage &storage) {
  Shaped buffer = storage.whole;
  enum Fate { BecomesArgument, IsCopiedOut, IsReturned, IsFreed };
  Fate fate = IsFreed;
  if (storage.unread || choices.chance(10))
    fate = chooseWeighted<Fate>(
        choices, {{8, BecomesArgument}, {1, IsCopiedOut}, {1, IsReturned}});

  if (fate == IsReturned) {
    results.push_back(buffer.value);
    return;
  }
  if (fate != IsFreed) {
    Shaped output = addArgument(buffer.dims, buffer.getElementType(), 9);
    if (fate == BecomesArgument)
      return buffer.value.replaceAllUsesWith(output.value);
    create<memref::CopyOp>(buffer.value, output.value);
  }
  OpBuilder::InsertionGuard guard(builder);
  if (has(Feature::LateAllocation) && choices.chance(50))
    builder.setInsertionPointAfter(
        findLastUse(buffer.value, getBody(), buffer.value.getDefiningOp()));
  create<memref::DeallocOp>(buffer.value);
}

/// Erases what was built in case it was needed, and orders the constants by
/// their first use.
static void tidy(func::FuncOp function, std::vector<TopLevelOp> &topLevelOps) {
  function.walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
    if (op->getNumRegions() != 0 || !isOpTriviallyDead(op))
      return;
    std::erase_if(topLevelOps,
                  [&](const TopLevelOp &entry) { return entry.op == op; });
    op->erase();
  });
  llvm::SetVector<Operation *> constants;
  function.walk([&](Operation *op) {
    for (Value operand : op->getOperands())
      if (auto constant = operand.getDefiningOp<arith::ConstantOp>())
        constants.insert(constant);
  });
  for (Operation *constant : llvm::reverse(constants))
    constant->moveBefore(&function.front(), function.front().begin());
}

void Program::addReturn() {
  create<func::ReturnOp>(results);
  function.setType(builder.getFunctionType(getBody().getArgumentTypes(),
                                           ValueRange(results).getTypes()));
  hasReturn = true;
}

Case Program::finish() {
  // A copy, because outputs add to the storages.
  for (const Storage &storage : std::vector(storages)) {
    Value value = storage.whole.value;
    if (!storage.written || value.getParentBlock() != &getBody())
      continue;
    if (value.getDefiningOp<memref::AllocOp>())
      finishBuffer(storage);
    else if (!isOnBuffers() &&
             (value.use_empty() ||
              choices.chance(value.getDefiningOp<linalg::FillOp>() ? 3 : 15)))
      results.push_back(value);
  }
  if (!hasReturn)
    addReturn();
  if (has(Feature::NoFrees))
    module->walk([](memref::DeallocOp free) { free.erase(); });
  tidy(function, topLevelOps);

  Case result;
  result.inputs = std::move(inputs);
  result.program = std::move(module);
  return result;
}

} // namespace tilefuzz::generators
