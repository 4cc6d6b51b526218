// Tensor ops, and the ways between tensors and buffers.

#include "generators/pool/Slices.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

#include <numeric>

using namespace mlir;

namespace tilefuzz::generators {

static RankedTensorType getTensorType(Value value) {
  return cast<RankedTensorType>(value.getType());
}

static void addElementAccess(Pool &pool) {
  Value tensor = pool.getTensor(0, 4);
  Values at = pool.getIndices(getShape(tensor));
  if (pool.chooseName({"tensor.extract", "tensor.insert"}) == "tensor.extract")
    pool.add<tensor::ExtractOp>(tensor, at);
  else
    pool.add<tensor::InsertOp>(pool.get(getElementTypeOrSelf(tensor)), tensor,
                               at);
}

/// An extraction, an insertion, or one after the other at the same place.
static void addTensorSlice(Pool &pool) {
  Value whole = pool.getTensor();
  Window window = Window::choose(pool, getShape(whole));
  RankedTensorType type = getTensorType(whole).clone(window.shape);
  StringRef name =
      pool.chooseName({"tensor.extract_slice", "tensor.insert_slice"});
  bool extracts = name == "tensor.extract_slice";
  do {
    if (extracts)
      pool.add<tensor::ExtractSliceOp>(type, whole, window.offsets,
                                       window.sizes, window.strides);
    else
      whole = pool.add<tensor::InsertSliceOp>(
          pool.get(type), whole, window.offsets, window.sizes, window.strides);
    extracts = !extracts;
  } while (pool.choices.chance(25));
}

static void addTensorReshape(Pool &pool) {
  StringRef name = pool.chooseName(
      {"tensor.expand_shape", "tensor.collapse_shape", "tensor.expand_shape",
       "tensor.collapse_shape", "tensor.reshape"});
  Value tensor = pool.getTensor(name == "tensor.collapse_shape" ? 2 : 1,
                                name == "tensor.collapse_shape" ? 4 : 3);
  if (name == "tensor.collapse_shape") {
    pool.add<tensor::CollapseShapeOp>(
        tensor, chooseCollapse(pool, getShape(tensor).size()));
    return;
  }
  auto [shape, groups] = chooseExpansion(pool, getShape(tensor));
  RankedTensorType type = getTensorType(tensor).clone(shape);
  if (name == "tensor.expand_shape")
    pool.add<tensor::ExpandShapeOp>(type, tensor, groups);
  else
    pool.add<tensor::ReshapeOp>(type, tensor,
                                pool.program.create<arith::ConstantOp>(
                                    pool.builder.getIndexTensorAttr(shape)));
}

static void addTensorCast(Pool &pool) {
  Value tensor = pool.getTensor();
  RankedTensorType type = getTensorType(tensor);
  Value vague = pool.program.create<tensor::CastOp>(
      type.clone(Shape(type.getRank(), ShapedType::kDynamic)), tensor);
  StringRef name =
      pool.chooseName({"tensor.cast", "tensor.dim", "tensor.rank"});
  if (name == "tensor.dim")
    pool.add<tensor::DimOp>(vague, pool.getIndexBelow(type.getRank()));
  if (name == "tensor.rank")
    pool.add<tensor::RankOp>(vague);
  if (pool.choices.chance(50)) {
    Values at = pool.getIndices(type.getShape());
    vague = pool.program.create<tensor::InsertOp>(
        pool.get(type.getElementType()), vague, at);
  }
  pool.add<tensor::CastOp>(type, vague);
}

/// There and back, since nothing bufferizes one such cast.
static void addTensorBitcast(Pool &pool) {
  Value tensor = pool.getTensor();
  RankedTensorType type = getTensorType(tensor);
  Type bits = pool.builder.getIntegerType(type.getElementTypeBitWidth());
  pool.add<tensor::BitcastOp>(
      type, pool.program.create<tensor::BitcastOp>(type.clone(bits), tensor));
}

static void yieldFromIndices(Pool &pool, Region &region, int64_t rank,
                             Type element) {
  Block *body = &region.emplaceBlock();
  while (body->getNumArguments() < rank)
    body->addArgument(pool.builder.getIndexType(), pool.program.loc);
  Value value = pool.get(element);
  pool.inside(body, [&] {
    if (element.isInteger() && pool.choices.chance(40))
      value = combine(pool, {value, pool.program.create<arith::IndexCastOp>(
                                        element, body->getArguments().back())});
    pool.add<tensor::YieldOp>(value);
  });
}

static void addNewTensor(Pool &pool) {
  StringRef name = pool.chooseName(
      {"tensor.splat", "tensor.from_elements", "tensor.generate"});
  Shape shape = name == "tensor.from_elements"
                    ? Shape{pool.choices.between(1, 4)}
                    : pool.chooseShape(1, 2);
  auto type = RankedTensorType::get(shape, pool.chooseElement());
  if (name == "tensor.generate") {
    auto op = pool.program.create<tensor::GenerateOp>(type, ValueRange());
    yieldFromIndices(pool, op.getBody(), type.getRank(), type.getElementType());
    return pool.put(op);
  }
  Values elements;
  while (int64_t(elements.size()) < (name == "tensor.splat" ? 1 : shape[0]))
    elements.push_back(pool.get(type.getElementType()));
  if (name == "tensor.splat")
    pool.add<tensor::SplatOp>(elements[0], type);
  else
    pool.add<tensor::FromElementsOp>(type, elements);
}

static void addPad(Pool &pool) {
  Value source = pool.getTensor(1, 3);
  SmallVector<OpFoldResult> low, high;
  for (size_t left = getShape(source).size(); left > 0; --left)
    for (SmallVector<OpFoldResult> *side : {&low, &high})
      side->push_back(
          pool.builder.getIndexAttr(pool.choices.pick({0, 0, 1, 2})));
  auto op =
      pool.program.create<tensor::PadOp>(Type(), source, low, high,
                                         /*nofold=*/pool.choices.chance(20));
  yieldFromIndices(pool, op.getRegion(), low.size(),
                   getElementTypeOrSelf(source));
  pool.put(op);
}

static void addPacking(Pool &pool) {
  Choices &choices = pool.choices;
  Program &program = pool.program;
  bool packs =
      pool.chooseName({"linalg.pack", "linalg.unpack"}) == "linalg.pack";
  Value source = packs ? pool.getTensor(1, 3) : pool.getTensor(2, 4);
  Type element = getElementTypeOrSelf(source);
  ArrayRef<int64_t> given = getShape(source);
  size_t count = choices.between(1, packs ? std::min<size_t>(given.size(), 2)
                                          : given.size() / 2);
  size_t rank = packs ? given.size() : given.size() - count;
  Shape positions = choosePermutation(choices, rank);
  positions.truncate(count);
  Shape order = choices.chance(35) ? choosePermutation(choices, rank) : Shape();
  // The sizes of the outer dimensions of the result, which are the op's loops.
  Shape outer(given.take_front(rank));
  if (!packs && !order.empty())
    applyPermutationToVector(outer, invertPermutationVector(order));
  Shape tiles(given.drop_front(rank));
  bool pads = false;
  for (auto [index, position] : llvm::enumerate(positions)) {
    int64_t &size = outer[position];
    if (!packs) {
      size = size * tiles[index] - (tiles[index] > 1 && choices.chance(20));
      continue;
    }
    int64_t tile = choices.pick<int64_t>({2, 2, size, 3, 4, 1});
    tiles.push_back(choices.chance(25) ? tile : std::gcd(tile, size));
    pads |= size % tiles.back() != 0;
    size = llvm::divideCeilSigned(size, tiles.back());
  }
  if (packs && !order.empty())
    applyPermutationToVector(outer, order);
  Shape shape = outer;
  if (packs)
    shape.append(tiles);
  std::optional<Value> padding;
  if (pads)
    padding = pool.get(element);
  Value init = program.create<tensor::EmptyOp>(shape, element);
  auto mixed = getAsIndexOpFoldResult(element.getContext(), tiles);
  Operation *op =
      packs ? pool.add<linalg::PackOp>(source, init, positions, mixed, padding,
                                       order)
                  .getOperation()
            : pool.add<linalg::UnPackOp>(source, init, positions, mixed, order);
  program.noteStructuredOp(
      op, llvm::map_to_vector(outer, [](int64_t size) { return Dim{size}; }));
}

static void addConcat(Pool &pool) {
  Value first = pool.getTensor(1, 2);
  Shape shape(getShape(first));
  int64_t dim = pool.choices.below(shape.size());
  shape[dim] = pool.choices.pick({shape[dim], int64_t(1)});
  Value second = pool.get(getTensorType(first).clone(shape));
  pool.add<tensor::ConcatOp>(dim, ValueRange{first, second});
}

static void addAllocatedTensor(Pool &pool) {
  Program &program = pool.program;
  Value model = pool.getTensor();
  RankedTensorType type = getTensorType(model);
  if (pool.wants("bufferization.materialize_in_destination", 40)) {
    Value buffer =
        pool.addArray(MemRefType::get(type.getShape(), type.getElementType()),
                      type.getShape());
    pool.add<bufferization::MaterializeInDestinationOp>(
        Type(), model, buffer, /*restrict=*/pool.choices.chance(50),
        /*writable=*/true);
    return;
  }
  Value copy =
      program.create<bufferization::AllocTensorOp>(type, ValueRange(), model);
  if (program.has(Feature::NoFrees) ||
      !pool.wants("bufferization.dealloc_tensor", 50))
    return pool.put(copy);
  pool.add<tensor::ExtractOp>(copy, pool.getIndices(type.getShape()));
  program.create<bufferization::DeallocTensorOp>(copy);
}

/// The buffer has no other name, as `restrict` promises.
static void addToTensor(Pool &pool) {
  Shape shape = pool.chooseShape(1, 2);
  auto type = RankedTensorType::get(shape, pool.chooseElement());
  if (pool.depth > 0)
    return;
  Value buffer =
      pool.addArray(MemRefType::get(shape, type.getElementType()), shape);
  pool.add<bufferization::ToTensorOp>(type, buffer, /*restrict=*/true,
                                      /*writable=*/pool.choices.chance(40));
}

/// The buffer is read after whatever is done to the tensor in between.
static void addToBuffer(Pool &pool) {
  Value tensor = pool.getTensor();
  ArrayRef<int64_t> shape = getShape(tensor);
  Value buffer = pool.program.create<bufferization::ToBufferOp>(
      MemRefType::get(shape, getElementTypeOrSelf(tensor)), tensor,
      /*read_only=*/true);
  Values at = pool.getIndices(shape);
  if (pool.choices.chance(50))
    pool.add<tensor::InsertOp>(pool.get(getElementTypeOrSelf(tensor)), tensor,
                               at);
  pool.add<memref::LoadOp>(buffer, at);
}

/// The first four rearrange a whole tensor.
static constexpr OpRow tensorRows[] = {
    {"tensor.extract_slice tensor.insert_slice", 26, addTensorSlice},
    {"tensor.expand_shape tensor.collapse_shape tensor.reshape", 16,
     addTensorReshape},
    {"tensor.pad", 12, addPad},
    {"linalg.pack linalg.unpack", 16, addPacking},
    {"tensor.extract tensor.insert", 18, addElementAccess},
    {"tensor.cast tensor.dim tensor.rank", 7, addTensorCast},
    {"tensor.bitcast", 1, addTensorBitcast},
    {"tensor.splat tensor.from_elements tensor.generate", 8, addNewTensor},
    {"tensor.concat", 4, addConcat},
    {"bufferization.alloc_tensor bufferization.dealloc_tensor "
     "bufferization.materialize_in_destination",
     6, addAllocatedTensor},
    {"bufferization.to_tensor", 3, addToTensor},
    {"bufferization.to_buffer", 3, addToBuffer},
};

ArrayRef<OpRow> getTensorRows() { return tensorRows; }

} // namespace tilefuzz::generators
