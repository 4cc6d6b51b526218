// Chooses operands. Sharing, reuse and aliasing all arise here, so every op has
// them without knowing.

#include "generators/chains/Chain.h"

#include "generators/program/Scalars.h"
#include "generators/program/Views.h"

#include <cmath>

using namespace mlir;

namespace tilefuzz::generators {

constexpr unsigned maxOps = 8;

Chain::Chain(Program &program)
    : program(program), choices(program.choices),
      firstType(chooseElementType(program)) {}

void Chain::append(Link link) {
  current = remember(link(*this));
  held.clear();
}

void Chain::branch() {
  if (choices.chance(25))
    current.reset();
  else
    current = choices.pick(seen);
}

bool Chain::hasRoomFor(unsigned count) const {
  return program.getTopLevelOps().size() + count <= maxOps;
}

Shaped Chain::remember(const Shaped &array) {
  if (llvm::none_of(
          seen, [&](const Shaped &old) { return old.value == array.value; }))
    seen.push_back(array);
  return array;
}

Shaped Chain::hold(const Shaped &array) {
  held.push_back(array.storage);
  return remember(array);
}

bool Chain::isWritable(const Shaped &array) const {
  // Overwriting a tensor that nothing else uses would leave its producer dead.
  if (!program.isOnBuffers())
    return !array.value.use_empty();
  return !llvm::is_contained(held, array.storage);
}

std::optional<Shaped> Chain::find(Filter filter) {
  auto found = llvm::filter_to_vector<4>(seen, filter);
  if (found.empty())
    return std::nullopt;
  return choices.pick(found);
}

std::optional<Shaped> Chain::findReadable(Filter filter) {
  std::optional<Shaped> found = find(filter);
  if (found)
    hold(*found);
  return found;
}

std::optional<Shaped> Chain::findWritable(Filter filter) {
  return find(
      [&](const Shaped &array) { return isWritable(array) && filter(array); });
}

/// An earlier array of `dims`, or a window on a larger one.
std::optional<Shaped> Chain::findFitting(ArrayRef<Dim> dims, Type element,
                                         Filter filter) {
  bool windows = program.has(Feature::Views) && choices.chance(50);
  std::optional<Shaped> found = find([&](const Shaped &array) {
    return array.getElementType() == element && filter(array) &&
           (windows ? contains(array.dims, dims)
                    : getSizes(array.dims) == getSizes(dims));
  });
  if (!found)
    return std::nullopt;
  if (getSizes(found->dims) == getSizes(dims))
    return disguise(*found);
  return extractSlice(program, *found,
                      chooseWindow(program, found->dims, dims));
}

/// Sometimes gives the same buffer another name, or moves a window on it.
Shaped Chain::disguise(const Shaped &array) {
  if (!program.has(Feature::Views) || !program.isOnBuffers())
    return array;
  Shaped whole = program.getWhole(array);
  if (whole.value != array.value && contains(whole.dims, array.dims) &&
      choices.chance(50))
    return extractSlice(program, whole,
                        chooseWindow(program, whole.dims, array.dims));
  return choices.chance(25) ? chooseAlias(program, array) : array;
}

static StridedLayoutAttr chooseLayout(Program &program, ArrayRef<Dim> dims) {
  Choices &choices = program.choices;
  bool dynamic =
      ShapedType::isDynamicShape(getTypeShape(dims)) || choices.chance(30);
  SmallVector<int64_t> strides(dims.size(), ShapedType::kDynamic);
  strides.back() = choices.chance(25) ? 2 : 1;
  for (size_t index = dims.size() - 1; index > 0 && !dynamic; --index)
    strides[index - 1] = strides[index] * dims[index].size + choices.below(4);
  int64_t offset = dynamic ? ShapedType::kDynamic : choices.below(6);
  return program.builder.getAttr<StridedLayoutAttr>(offset, strides);
}

Shaped Chain::addArgument(ArrayRef<Dim> dims, Type element, Bound limit) {
  Dims own(dims);
  // The operands of one op need not agree on which sizes are static.
  if (program.has(Feature::DynamicShapes) && !own.empty() && choices.chance(12))
    own[choices.below(own.size())].dynamic ^= true;
  if (!program.has(Feature::Views) || own.empty() || !choices.chance(40))
    return program.addArgument(own, element, limit);
  if (program.isOnBuffers() && choices.chance(25))
    return program.addArgument(own, element, limit, chooseLayout(program, own));

  for (Dim &dim : own)
    dim.resize(dim.size + (choices.chance(15) ? dim.size : choices.below(4)));
  Shaped whole = remember(program.addArgument(own, element, limit));
  return extractSlice(program, whole, chooseWindow(program, own, dims));
}

bool Chain::offersRank(unsigned low, unsigned high) const {
  return !current || (current->getRank() >= low && current->getRank() <= high);
}

Type Chain::getElementType() const {
  return current ? current->getElementType() : firstType;
}

Shaped Chain::takeCurrent(unsigned low, unsigned high) {
  if (current && offersRank(low, high))
    return hold(disguise(*current));
  unsigned others = program.has(Feature::Upstream) ? 3 : 1;
  unsigned rank =
      std::clamp(chooseWeighted<unsigned>(
                     choices, {{2 * others, 1}, {12, 2}, {3 * others, 3}}),
                 low, high);
  Dims dims = program.chooseDims(rank, program.getElementLimit());
  return hold(addArgument(dims, firstType, getExactLimit(firstType)));
}

Shaped Chain::narrowArray(const Shaped &array, Bound limit) {
  if (program.getBound(array) <= limit)
    return array;
  Shaped init = program.createEmpty(array.dims, array.getElementType());
  return hold(buildGeneric(program, Computation::elementwise(array, init),
                           [&](ArrayRef<Scalar> inputs, Scalar) {
                             return narrow(program, inputs[0], limit);
                           }));
}

Shaped Chain::produce(ArrayRef<Dim> dims, Type element, Bound limit) {
  limit = std::min(limit, getExactLimit(element));
  if (choices.chance(12)) {
    Scalar value = chooseScalar(program, element, limit);
    return hold(buildFill(program, value, program.createEmpty(dims, element)));
  }
  Indexing indexing = getIdentity(dims.size());
  if (choices.chance(20))
    shuffle(choices, indexing);
  Shaped input = addArgument(selectDims(dims, indexing), element, limit);
  Computation computation =
      Computation::elementwise({}, program.createEmpty(dims, element));
  computation.inputs.push_back({input, indexing});
  return hold(
      buildGeneric(program, computation, [&](ArrayRef<Scalar> inputs, Scalar) {
        return narrow(program, chooseExpression(program, inputs, element),
                      limit);
      }));
}

Shaped Chain::supplyInput(ArrayRef<Dim> dims, Type element, Bound limit) {
  limit = std::min(limit, getExactLimit(element));
  if (choices.chance(45))
    if (auto found = findFitting(dims, element, [&](const Shaped &array) {
          return program.getBound(array) <= limit;
        }))
      return hold(*found);
  if (hasRoomFor(3) && choices.chance(14))
    return produce(dims, element, limit);
  return hold(addArgument(dims, element, limit));
}

Shaped Chain::supplyOutput(ArrayRef<Dim> dims, Type element) {
  if (program.has(Feature::Reuse) && choices.chance(65))
    if (auto found = findFitting(dims, element, [&](const Shaped &array) {
          return isWritable(array);
        }))
      return *found;
  if (choices.chance(program.has(Feature::Views) ? 50 : 12))
    return addArgument(dims, element, getExactLimit(element));
  return program.createEmpty(dims, element);
}

Shaped Chain::supplyOutputOrReuse(const Computation &computation,
                                  Type element) {
  const Operand &first = computation.inputs.front();
  bool inStep = first.array.getElementType() == element &&
                first.indexing == computation.init.indexing &&
                llvm::all_of(computation.inputs, [&](const Operand &input) {
                  return input.array.storage != first.array.storage ||
                         (input.array.value == first.array.value &&
                          input.indexing == first.indexing);
                });
  if (inStep && choices.chance(program.has(Feature::Reuse) ? 25 : 8))
    return first.array;
  return supplyOutput(selectDims(computation.loops, computation.init.indexing),
                      element);
}

Shaped Chain::supplyAccumulator(ArrayRef<Dim> dims, Type element, Bound limit) {
  if (choices.chance(program.has(Feature::Reuse) ? 35 : 10))
    if (auto found = findFitting(dims, element, [&](const Shaped &array) {
          return isWritable(array) && program.getBound(array) <= limit;
        }))
      return *found;
  if (!hasRoomFor(2) || !choices.chance(70))
    return addArgument(dims, element, limit);
  if (choices.chance(12))
    return produce(dims, element, limit);

  Scalar start{program.getConstant(element, 0), 0};
  if (choices.chance(50))
    start = chooseScalar(program, element, limit);
  Shaped output = supplyOutput(dims, element);
  // The bound of a view is that of its buffer, which a fill does not lower.
  if (program.getBound(output) > limit)
    output = program.createEmpty(dims, element);
  return buildFill(program, start, output);
}

} // namespace tilefuzz::generators
