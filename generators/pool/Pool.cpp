#include "generators/pool/Pool.h"

#include "generators/core/Constants.h"
#include "generators/mutate/Mutant.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

/// How often a choice goes to what is in focus.
constexpr unsigned percentFocused = 60;

bool OpRow::makes(StringRef name) const {
  return llvm::any_of(llvm::split(names, ' '), [&](StringRef own) {
    return own.consume_back("*") ? name.starts_with(own) : name == own;
  });
}

Type withElement(Type type, Type element) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.clone(element) : element;
}

Shape choosePermutation(Choices &choices, size_t rank) {
  auto order = llvm::to_vector_of<int64_t>(llvm::seq<int64_t>(rank));
  shuffle(choices, order);
  return order;
}

Pool::Pool(Program &program, ArrayRef<RowGroup> groups,
           ArrayRef<std::string> focus)
    : program(program), choices(program.choices), builder(program.builder),
      groups(groups), focus(focus) {
  floatType = chooseWeighted<Type>(choices, {{12, builder.getF32Type()},
                                             {3, builder.getF64Type()},
                                             {2, builder.getF16Type()},
                                             {1, builder.getBF16Type()}});
  integerType = builder.getIntegerType(choices.pick({32, 32, 64, 8, 16}));
  percentFloats = choices.pick({0, 0, 100, 100, 50});
  for (int count = choices.between(2, 3); count > 0; --count)
    sizes.push_back(choices.pick({2, 4, 3, 4, 8, 1, 5, 6}));
}

void Pool::grow(unsigned most) {
  SmallVector<const OpRow *> rows;
  SmallVector<unsigned> weights;
  SmallVector<unsigned> focusedWeights;
  for (const RowGroup &group : groups) {
    unsigned total = llvm::sum_of(llvm::map_range(
        group.rows, [](const OpRow &row) { return row.weight; }));
    for (const OpRow &row : group.rows) {
      rows.push_back(&row);
      unsigned weight = 1 + 100 * group.weight * row.weight / total;
      weights.push_back(isScalable && row.scales ? 4 * weight : weight);
      focusedWeights.push_back(
          llvm::count_if(focus, [&](StringRef op) { return row.makes(op); }));
    }
  }
  bool hasFocus = llvm::sum_of(focusedWeights) > 0;
  for (unsigned left = choices.between(1, most); left > 0 && rowsLeft-- > 0;
       --left) {
    bool isFocused = hasFocus && choices.chance(percentFocused);
    rows[choices.weighted(isFocused ? focusedWeights : weights)]->add(*this);
  }
}

StringRef Pool::chooseName(ArrayRef<StringRef> names) {
  auto focused = llvm::filter_to_vector(
      names, [&](StringRef name) { return llvm::is_contained(focus, name); });
  return choices.pick(!focused.empty() && choices.chance(75) ? ArrayRef(focused)
                                                             : names);
}

bool Pool::wants(StringRef name, unsigned percent) {
  return choices.chance(llvm::is_contained(focus, name) ? std::max(percent, 80U)
                                                        : percent);
}

void Pool::freeFrom(size_t first) {
  while (allocations.size() > first)
    program.create<memref::DeallocOp>(allocations.pop_back_val());
}

void Pool::inside(Block *block, function_ref<void()> fill) {
  OpBuilder::InsertionGuard guard(builder);
  auto goToEnd = [&] {
    builder.setInsertionPointToEnd(block);
    if (!block->empty() && block->back().hasTrait<OpTrait::IsTerminator>())
      builder.setInsertionPoint(&block->back());
  };
  size_t outerValues = values.size();
  size_t outerAllocations = allocations.size();
  llvm::append_range(values, block->getArguments());
  goToEnd();
  ++depth;
  fill();
  --depth;
  goToEnd();
  freeFrom(outerAllocations);
  values.truncate(outerValues);
}

Type Pool::chooseElement() {
  return choices.chance(percentFloats) ? floatType : integerType;
}

int64_t Pool::chooseSize() { return choices.pick(sizes); }

Shape Pool::chooseShape(unsigned lowestRank, unsigned highestRank) {
  constexpr int64_t mostElements = 72;
  Shape shape;
  for (int64_t left = choices.between(lowestRank, highestRank); left > 0;
       --left) {
    int64_t size = chooseSize();
    shape.push_back(
        ShapedType::getNumElements(shape) * size > mostElements ? 1 : size);
  }
  return shape;
}

Value Pool::find(function_ref<bool(Value)> fits) {
  auto fitting = llvm::filter_to_vector(values, fits);
  if (fitting.empty() || choices.chance(15))
    return nullptr;
  // The latest that nothing uses yet, so that values form chains.
  auto unused = llvm::filter_to_vector(
      fitting, [](Value value) { return value.use_empty(); });
  if (!choices.chance(35))
    return unused.empty() ? fitting.back() : unused.back();
  return choices.pick(fitting);
}

Value Pool::get(Type type) {
  Value value = find([&](Value each) { return each.getType() == type; });
  return value ? value : makeNew(type);
}

Value Pool::makeConstant(Type type) {
  Type element = getElementTypeOrSelf(type);
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return program.create<arith::ConstantOp>(chooseNumber(choices, type));
  auto vector = dyn_cast<VectorType>(type);
  bool isSplat = (vector && vector.isScalable()) || !choices.chance(40);
  SmallVector<Attribute> numbers;
  while (int64_t(numbers.size()) < (isSplat ? 1 : shaped.getNumElements()))
    numbers.push_back(numbers.size() < 7 ? chooseNumber(choices, element)
                                         : numbers[numbers.size() - 7]);
  return program.create<arith::ConstantOp>(
      DenseElementsAttr::get(shaped, numbers));
}

Value Pool::addArray(ShapedType type, ArrayRef<int64_t> shape) {
  return program.addValueArgument(type, shape);
}

/// A scalable vector overhangs it at the longer lengths, as in a tiled loop.
Value Pool::addBufferFor(VectorType type) {
  constexpr int64_t spare = 7;
  Shape shape(type.getShape());
  Shape shown = shape;
  if (type.isScalable()) {
    shape.back() += spare;
    shown.back() = choices.chance(15) ? shape.back() : ShapedType::kDynamic;
  }
  return addArray(MemRefType::get(shown, type.getElementType()), shape);
}

Value Pool::makeVector(VectorType type) {
  Type element = type.getElementType();
  if (element.isInteger(1))
    return getMask(*this, type);
  if (type.getRank() == 0 || choices.chance(10))
    return program.create<vector::BroadcastOp>(type, get(element));
  if (!type.isScalable() && !choices.chance(30))
    return program.addValueArgument(type, type.getShape());
  Value buffer = addBufferFor(type);
  return program.create<vector::TransferReadOp>(
      type, buffer, Values(type.getRank(), program.getIndex(0)),
      program.getConstant(element, 1));
}

Value Pool::makeNew(Type type) {
  if (!isa<MemRefType>(type) && choices.chance(isa<ShapedType>(type) ? 15 : 35))
    return makeConstant(type);
  // The data of an index argument are small.
  if (type.isIndex() && choices.chance(45))
    return program.create<arith::IndexCastOp>(type, get(builder.getI32Type()));
  auto shaped = dyn_cast<ShapedType>(type);
  Value value =
      isa<VectorType>(type)
          ? makeVector(cast<VectorType>(type))
          : program.addValueArgument(type, shaped ? shaped.getShape()
                                                  : ArrayRef<int64_t>());
  put(value);
  return value;
}

Value Pool::getIndexBelow(int64_t bound) {
  if (Value known = find([&](Value each) {
        return ranges.lookup_or(each, INT64_MAX) <= bound;
      }))
    return known;
  int64_t number = choices.below(bound);
  enum Form { Constant, Argument, Remainder };
  switch (chooseWeighted<Form>(
      choices, {{6, Constant}, {2, Argument}, {1, Remainder}})) {
  case Constant:
    return program.getIndex(number);
  case Argument:
    return program.addOpaque(builder.getIndexType(), number);
  case Remainder:
    break;
  }
  Value any = get(builder.getIndexType());
  return program.create<arith::RemUIOp>(any, program.getIndex(bound));
}

Values Pool::getIndices(ArrayRef<int64_t> shape) {
  Values indices;
  for (int64_t size : shape)
    indices.push_back(getIndexBelow(size));
  return indices;
}

template <typename ArrayType>
static Value getArray(Pool &pool, unsigned lowestRank, unsigned highestRank) {
  if (Value array = pool.find([&](Value each) {
        auto type = dyn_cast<ArrayType>(each.getType());
        return type && type.hasStaticShape() && type.getRank() >= lowestRank &&
               type.getRank() <= highestRank &&
               llvm::is_contained({pool.floatType, pool.integerType},
                                  type.getElementType());
      }))
    return array;
  Shape shape = pool.chooseShape(lowestRank, highestRank);
  return pool.makeNew(ArrayType::get(shape, pool.chooseElement()));
}

Value Pool::getTensor(unsigned lowestRank, unsigned highestRank) {
  return getArray<RankedTensorType>(*this, lowestRank, highestRank);
}

Value Pool::getBuffer(unsigned lowestRank, unsigned highestRank) {
  return getArray<MemRefType>(*this, lowestRank, highestRank);
}

void Pool::outlineLater(Operation *op) {
  if (depth == 0)
    outlined.insert(op);
}

void Pool::observe(Value value) {
  auto vector = dyn_cast<VectorType>(value.getType());
  auto buffer = dyn_cast<MemRefType>(value.getType());
  if (buffer && buffer.hasStaticShape()) {
    auto plain = MemRefType::get(buffer.getShape(), buffer.getElementType());
    program.create<memref::CopyOp>(value, addArray(plain, plain.getShape()));
  } else if (vector && vector.getElementType().isInteger(1)) {
    // How a vector of flags lies in memory is left open.
    observe(program.create<arith::ExtUIOp>(vector.clone(integerType), value));
  } else if (vector && (vector.isScalable() || choices.chance(30))) {
    program.create<vector::TransferWriteOp>(
        value, addBufferFor(vector),
        Values(vector.getRank(), program.getIndex(0)));
  } else if (!buffer) {
    program.addResult(value);
  }
}

void Pool::finish() {
  for (Value value : Values(values))
    if (value.getDefiningOp() &&
        (value.use_empty() || llvm::is_contained(allocations, value) ||
         (!isa<MemRefType>(value.getType()) && choices.chance(8))))
      observe(value);
  freeFrom(0);
  program.addReturn();
  for (Operation *op : outlined)
    mutations::outline(op);
}

} // namespace tilefuzz::generators
