// The links that rearrange an array: pads, packs, reshapes and slices. They
// come in runs, since the folds that they are to reach join two such ops.

#include "generators/chains/Links.h"
#include "generators/program/Scalars.h"
#include "generators/program/Views.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace tilefuzz::generators {

static RankedTensorType getTensorType(ArrayRef<Dim> dims, const Shaped &like) {
  return RankedTensorType::get(getTypeShape(dims), like.getElementType());
}

static Shaped negateIntoNew(Program &program, const Shaped &input) {
  return buildNegation(program, input,
                       program.createEmpty(input.dims, input.getElementType()));
}

static Shaped pad(Program &program, const Shaped &input) {
  Choices &choices = program.choices;
  SmallVector<OpFoldResult> low, high;
  Dims dims;
  bool hasLow = choices.chance(55);
  for (const Dim &dim : input.dims) {
    int64_t before = hasLow ? choices.below(3) : 0;
    int64_t after = choices.below(3);
    low.push_back(program.chooseIndexForm(before, hasLow ? 8 : 0));
    high.push_back(program.chooseIndexForm(after, 8));
    dims.push_back({before + dim.size + after, dim.dynamic ||
                                                   isa<Value>(low.back()) ||
                                                   isa<Value>(high.back())});
  }
  Scalar value = chooseScalar(program, input.getElementType(), 9);
  auto op =
      program.create<tensor::PadOp>(getTensorType(dims, input), input.value,
                                    low, high, value.value, choices.chance(12));
  program.noteStructuredOp(op, dims);
  return program.noteResult(op, dims,
                            std::max(program.getBound(input), value.bound));
}

Shaped appendPad(Chain &chain) {
  Shaped padded = pad(chain.program, chain.takeCurrent(1, maxRank));
  bool isSmall = countElements(padded.dims) < chain.program.getElementLimit();
  return isSmall && chain.choices.chance(20) ? pad(chain.program, padded)
                                             : padded;
}

namespace {
struct Packing {
  SmallVector<int64_t> positions, outerOrder;
  SmallVector<OpFoldResult> tiles;
  Dims packed;
  bool needsPadding = false;
};
} // namespace

static Packing choosePacking(Program &program, ArrayRef<Dim> dims) {
  Choices &choices = program.choices;
  Packing packing;
  Indexing tiled = chooseIndexing(choices, dims.size(), 0);
  tiled.resize(choices.between(1, std::min<int64_t>(dims.size(), 2)));
  Dims outer(dims), inner;
  for (unsigned position : tiled) {
    const Dim &dim = dims[position];
    int64_t tile = choices.pick<int64_t>({2, 3, 4, 1, dim.size});
    packing.positions.push_back(position);
    packing.tiles.push_back(program.builder.getIndexAttr(tile));
    packing.needsPadding |= dim.size % tile != 0;
    outer[position] = {llvm::divideCeilSigned(dim.size, tile), dim.dynamic};
    inner.push_back({tile});
  }
  if (choices.chance(40)) {
    Indexing order = getIdentity(dims.size());
    shuffle(choices, order);
    packing.outerOrder.assign(order.begin(), order.end());
    outer = selectDims(outer, order);
  }
  packing.packed = outer;
  packing.packed.append(inner);
  return packing;
}

static Shaped pack(Program &program, const Shaped &input,
                   const Packing &packing) {
  Type type = input.getElementType();
  std::optional<Value> padding;
  if (packing.needsPadding || program.choices.chance(20))
    padding = chooseScalar(program, type, 9).value;
  Shaped init = program.createEmpty(packing.packed, type);
  auto op = program.create<linalg::PackOp>(input.value, init.value,
                                           packing.positions, packing.tiles,
                                           padding, packing.outerOrder);
  program.noteStructuredOp(op, ArrayRef(init.dims).take_front(input.getRank()));
  return program.noteWrite(op, init, std::max(program.getBound(input), 9.0));
}

static Shaped unpack(Program &program, const Shaped &packed, ArrayRef<Dim> dims,
                     const Packing &packing) {
  Shaped init = program.createEmpty(dims, packed.getElementType());
  // Constant tiles must show in the type.
  Value source = packed.value;
  if (ShapedType::isDynamicShape(
          getTypeShape(ArrayRef(packed.dims).drop_front(dims.size()))))
    source = program.create<tensor::CastOp>(
        getTensorType(packing.packed, packed), source);
  auto op = program.create<linalg::UnPackOp>(
      source, init.value, packing.positions, packing.tiles, packing.outerOrder);
  program.noteStructuredOp(op, dims);
  return program.noteWrite(op, init, program.getBound(packed));
}

Shaped appendPacking(Chain &chain) {
  Program &program = chain.program;
  Choices &choices = chain.choices;
  Shaped input = chain.takeCurrent(1, maxRank);
  Packing packing = choosePacking(program, input.dims);
  if (choices.chance(30)) {
    Shaped packed =
        chain.supplyInput(packing.packed, input.getElementType(), unbounded);
    Shaped plain = unpack(program, packed, input.dims, packing);
    return choices.chance(30) ? pack(program, plain, packing) : plain;
  }
  Shaped packed = pack(program, input, packing);
  if (choices.chance(35))
    packed = negateIntoNew(program, packed);
  return choices.chance(55) ? unpack(program, packed, input.dims, packing)
                            : packed;
}

/// Of `rank` dimensions, `first` and the next one make one group.
static SmallVector<ReassociationIndices> groupPair(int64_t rank,
                                                   int64_t first) {
  SmallVector<ReassociationIndices> groups;
  for (int64_t position = 0; position < rank; ++position) {
    if (position != first + 1)
      groups.emplace_back();
    groups.back().push_back(position);
  }
  return groups;
}

static Shaped expand(Program &program, const Shaped &input) {
  Choices &choices = program.choices;
  int64_t position = choices.below(input.getRank());
  Dim dim = input.dims[position];
  auto divisors = llvm::filter_to_vector(
      llvm::seq_inclusive<int64_t>(1, dim.size),
      [&](int64_t divisor) { return dim.size % divisor == 0; });
  int64_t factor = choices.pick(divisors);
  Dims dims = input.dims;
  dims[position] = {dim.size / factor, dim.dynamic};
  dims.insert(dims.begin() + position + choices.below(2), Dim{factor});
  auto groups = groupPair(dims.size(), position);
  auto sizes = llvm::map_to_vector(
      dims, [&](const Dim &part) { return program.getExtent(part); });
  if (program.isOnBuffers())
    return {program.create<memref::ExpandShapeOp>(getTypeShape(dims),
                                                  input.value, groups, sizes),
            dims, input.storage};
  return {program.create<tensor::ExpandShapeOp>(getTensorType(dims, input),
                                                input.value, groups, sizes),
          dims, input.storage};
}

static Shaped collapse(Program &program, const Shaped &input) {
  int64_t position = program.choices.below(input.getRank() - 1);
  auto groups = groupPair(input.getRank(), position);
  Dims dims = input.dims;
  Dim next = dims[position + 1];
  dims[position] = {dims[position].size * next.size,
                    dims[position].dynamic || next.dynamic};
  dims.erase(dims.begin() + position + 1);
  if (program.isOnBuffers())
    return {program.create<memref::CollapseShapeOp>(input.value, groups), dims,
            input.storage};
  return {program.create<tensor::CollapseShapeOp>(input.value, groups), dims,
          input.storage};
}

static bool mayExpand(const Shaped &array) {
  return array.getRank() <= maxRank;
}

static bool mayCollapse(const Shaped &array) {
  auto buffer = dyn_cast<MemRefType>(array.value.getType());
  return array.getRank() > 1 &&
         (!buffer || isa<AffineMapAttr>(buffer.getLayout()));
}

/// Makes `view` observable, and gives the array with which the chain goes on.
static Shaped finishView(Program &program, const Shaped &view) {
  if (program.isOnBuffers())
    return negateIntoNew(program, view);
  return program.noteResult(view.value, view.dims, program.getBound(view));
}

Shaped appendReshapes(Chain &chain) {
  static constexpr Row<Shaped, Shaped (*)(Program &, const Shaped &)>
      reshapes[] = {{mayExpand, 1, expand}, {mayCollapse, 1, collapse}};
  Shaped view = chain.takeCurrent(1, maxRank);
  unsigned count = 0;
  do
    view = chooseRow(chain.choices, reshapes, view)(chain.program, view);
  while (++count < 3 && (mayExpand(view) || mayCollapse(view)) &&
         chain.choices.chance(40));
  return finishView(chain.program, view);
}

Shaped appendConcatenation(Chain &chain) {
  Program &program = chain.program;
  Shaped first = chain.takeCurrent(1, maxRank);
  unsigned position = chain.choices.below(first.getRank());
  Dims dims = first.dims;
  dims[position] = program.chooseDim(4);
  Shaped second = chain.supplyInput(dims, first.getElementType(), unbounded);
  if (chain.choices.chance(50))
    std::swap(first, second);
  auto op = program.create<tensor::ConcatOp>(
      position, ValueRange{first.value, second.value});
  dims[position].size = first.dims[position].size + second.dims[position].size;
  for (auto [index, dim] : llvm::enumerate(dims))
    dim = {dim.size, op.getResultType().isDynamicDim(index)};
  return program.noteResult(
      op, dims, std::max(program.getBound(first), program.getBound(second)));
}

/// Hides a size, or reveals one.
Shaped appendShapeCast(Chain &chain) {
  Shaped view = chain.takeCurrent(1, maxRank);
  Dim &dim = view.dims[chain.choices.below(view.getRank())];
  dim = {dim.size, !dim.dynamic};
  view.value = chain.program.create<tensor::CastOp>(
      getTensorType(view.dims, view), view.value);
  return finishView(chain.program, view);
}

Shaped appendConstant(Chain &chain) {
  Program &program = chain.program;
  Dims dims(chain.choices.between(1, maxRank));
  for (Dim &dim : dims)
    dim.size = chain.choices.between(1, 4);
  auto type = RankedTensorType::get(getSizes(dims), chain.getElementType());
  SmallVector<Attribute> elements(
      chain.choices.chance(35) ? 1 : type.getNumElements());
  for (Attribute &element : elements)
    element =
        program.getConstant(type.getElementType(), chain.choices.between(1, 9))
            .getDefiningOp<arith::ConstantOp>()
            .getValue();
  return program.noteResult(
      program.create<arith::ConstantOp>(DenseElementsAttr::get(type, elements)),
      dims, 9);
}

static Shaped extract(Program &program, const Shaped &whole) {
  Choices &choices = program.choices;
  Dims dims;
  for (const Dim &dim : whole.dims) {
    Dim part{
        choices.pick<int64_t>({dim.size, 1, choices.between(1, dim.size)})};
    if (choices.chance(part.size == 1 ? 12 : 45))
      part = {part.size, true,
              choices.chance(25) ? Value() : program.getIndex(part.size)};
    dims.push_back(part);
  }
  Slice slice = chooseWindow(program, whole.dims, dims);
  for (Span &span : slice)
    span.dropped =
        span.dim.size == 1 && !span.dim.dynamic && choices.chance(50);
  return extractSlice(program, whole, slice);
}

Shaped appendExtractions(Chain &chain) {
  Shaped view =
      chain.takeCurrent(chain.choices.chance(40) ? maxRank : 1, maxRank + 1);
  view = extract(chain.program, view);
  if (view.getRank() > 0 && chain.choices.chance(40))
    view = extract(chain.program, view);
  return finishView(chain.program, view);
}

static Shaped insert(Chain &chain, const Shaped &part) {
  Choices &choices = chain.choices;
  Dims inner = part.dims;
  std::optional<unsigned> added;
  if (inner.empty() || (inner.size() < maxRank && choices.chance(45))) {
    added = choices.below(inner.size() + 1);
    inner.insert(inner.begin() + *added, Dim{1});
  }
  Dims outer;
  for (const Dim &dim : inner) {
    int64_t more = dim.size < 5 && choices.chance(25) ? dim.size : 0;
    outer.push_back({dim.size + more + choices.below(3), dim.dynamic});
  }
  Type type = part.getElementType();
  // A new argument cannot overlap the part.
  Shaped whole =
      chain.program.isOnBuffers()
          ? chain.program.addArgument(outer, type, 9)
          : chain.supplyAccumulator(outer, type, getExactLimit(type));
  Slice slice = chooseWindow(chain.program, outer, inner);
  if (added)
    slice[*added].dropped = true;
  return insertSlice(chain.program, part, whole, slice);
}

Shaped appendInsertions(Chain &chain) {
  Shaped whole = insert(chain, chain.takeCurrent(0, maxRank));
  bool isSmall = countElements(whole.dims) < chain.program.getElementLimit();
  return isSmall && chain.choices.chance(40) ? insert(chain, whole) : whole;
}

} // namespace tilefuzz::generators
