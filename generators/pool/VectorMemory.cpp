// Vector ops that read and write buffers and tensors.

#include "generators/pool/Slices.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
/// An array, whose type may hide its sizes.
struct Base {
  Value array;
  Shape shape;
};
} // namespace

/// A new array of `type`, as a part of an argument or a reshaping of one.
static Value addViewedArray(Pool &pool, ShapedType type) {
  Program &program = pool.program;
  Shape shape(type.getShape());
  bool isTensor = isa<TensorType>(type);
  auto addSource = [&](ArrayRef<int64_t> sizes) {
    return pool.addArray(type.clone(sizes), sizes);
  };
  enum Kind { Part, Expansion, Collapse };
  Kind kind = isTensor ? Part : pool.choices.pick({Part, Expansion, Collapse});
  if (kind == Expansion && shape.size() > 1) {
    auto groups = chooseCollapse(pool, shape.size());
    Shape joined(groups.size(), 1);
    for (auto [size, group] : llvm::zip(joined, groups))
      for (int64_t dim : group)
        size *= shape[dim];
    return program.create<memref::ExpandShapeOp>(shape, addSource(joined),
                                                 groups);
  }
  if (kind == Collapse) {
    auto [expanded, groups] = chooseExpansion(pool, shape);
    return program.create<memref::CollapseShapeOp>(addSource(expanded), groups);
  }
  Shape wider;
  SmallVector<OpFoldResult> offsets;
  for (int64_t size : shape) {
    wider.push_back(size + pool.choices.below(3));
    offsets.push_back(program.chooseIndexForm(
        pool.choices.between(0, wider.back() - size), 20));
  }
  auto sizes = getAsIndexOpFoldResult(type.getContext(), shape);
  SmallVector<OpFoldResult> ones(shape.size(), pool.builder.getIndexAttr(1));
  if (isTensor)
    return program.create<tensor::ExtractSliceOp>(addSource(wider), offsets,
                                                  sizes, ones);
  return program.create<memref::SubViewOp>(addSource(wider), offsets, sizes,
                                           ones);
}

/// One that has at least the sizes `least` in its last dimensions. Rows are
/// contiguous, as all but transfers need.
static Base getBase(Pool &pool, Type element, ArrayRef<int64_t> least,
                    bool mayBeTensor) {
  Value array = pool.find([&](Value each) {
    auto type = dyn_cast<ShapedType>(each.getType());
    auto buffer = dyn_cast<MemRefType>(each.getType());
    return (buffer ? buffer.isLastDimUnitStride()
                   : mayBeTensor && isa<RankedTensorType>(each.getType())) &&
           type.hasStaticShape() && type.getElementType() == element &&
           type.getRank() >= int64_t(least.size()) &&
           llvm::all_of_zip(type.getShape().take_back(least.size()), least,
                            std::greater_equal());
  });
  if (array)
    return {array, Shape(getShape(array))};
  Choices &choices = pool.choices;
  Shape shape(choices.chance(30), choices.between(1, 3));
  for (int64_t size : least)
    shape.push_back(size + choices.pick({0, 0, 1, 3, 4}));
  Shape shown = shape;
  if (choices.chance(25))
    for (int64_t &size : shown)
      size = choices.chance(70) ? ShapedType::kDynamic : size;
  ShapedType type = MemRefType::get(shown, element);
  if (mayBeTensor && choices.chance(30))
    type = RankedTensorType::get(shown, element);
  bool isView = type.hasStaticShape() && !shape.empty() && choices.chance(30);
  array = isView ? addViewedArray(pool, type) : pool.addArray(type, shape);
  if (type.hasStaticShape())
    pool.put(array);
  return {array, shape};
}

/// Where a vector of these sizes lies within the array.
static Values placeWithin(Pool &pool, const Base &base,
                          ArrayRef<int64_t> sizes) {
  Shape room = base.shape;
  for (auto [left, size] : llvm::zip(llvm::reverse(room), llvm::reverse(sizes)))
    left -= size - 1;
  return pool.getIndices(room);
}

static void addTransfer(Pool &pool, bool writes) {
  Choices &choices = pool.choices;
  Program &program = pool.program;
  Value stored = writes ? getVector(pool, 0, 3) : nullptr;
  VectorType type = writes ? cast<VectorType>(stored.getType())
                           : chooseVectorType(pool, 0, 3);
  int64_t rank = type.getRank();
  Shape order = choices.chance(30) && !type.isScalable()
                    ? choosePermutation(choices, rank)
                    : llvm::to_vector_of<int64_t>(llvm::seq(rank));
  bool fits = !type.isScalable() && choices.chance(55);
  Shape least(rank, 1);
  for (auto [dim, size] : llvm::zip(order, type.getShape()))
    least[dim] = fits ? size : std::max<int64_t>(size - 1, 1);
  Base base = getBase(pool, type.getElementType(), least, /*mayBeTensor=*/true);
  Values at = placeWithin(pool, base, fits ? least : Shape());
  SmallVector<AffineExpr> results;
  SmallVector<bool> inBounds;
  bool broadcasts = false;
  for (int64_t dim : order) {
    bool isRepeated = !writes && !type.isScalable() && choices.chance(8);
    broadcasts |= isRepeated;
    results.push_back(isRepeated ? pool.builder.getAffineConstantExpr(0)
                                 : pool.builder.getAffineDimExpr(
                                       base.shape.size() - rank + dim));
    inBounds.push_back(isRepeated || (fits && choices.chance(75)));
  }
  auto map = AffineMap::get(base.shape.size(), 0, results, type.getContext());
  Value mask = rank > 0 && !broadcasts && choices.chance(35)
                   ? getMask(pool, vector::inferTransferOpMaskType(type, map))
                   : nullptr;
  bool isWrapped = mask && pool.wants("vector.mask", 25);
  ArrayAttr flags = pool.builder.getBoolArrayAttr(inBounds);
  Operation *op = nullptr;
  if (writes) {
    op = program.create<vector::TransferWriteOp>(
        stored, base.array, at, AffineMapAttr::get(map),
        isWrapped ? nullptr : mask, flags);
  } else {
    Value padding = pool.get(type.getElementType());
    op = program.create<vector::TransferReadOp>(
        type, base.array, at, map, padding, isWrapped ? nullptr : mask, flags);
  }
  for (Value result : (isWrapped ? maskOp(pool, op, mask) : op)->getResults())
    pool.put(result);
}

static void addTransferRead(Pool &pool) { addTransfer(pool, /*writes=*/false); }
static void addTransferWrite(Pool &pool) { addTransfer(pool, /*writes=*/true); }

/// A read and a write of one place, which is what hoisting and forwarding seek.
static void addUpdate(Pool &pool) {
  Program &program = pool.program;
  VectorType type = chooseVectorType(pool, 1, 2, /*mayScale=*/false);
  Base base = getBase(pool, type.getElementType(), type.getShape(), true);
  Values at = placeWithin(pool, base, type.getShape());
  SmallVector<bool> inBounds(type.getRank(), !pool.choices.chance(25));
  Value padding = program.getConstant(type.getElementType(), 0);
  for (int64_t left = pool.choices.between(1, 2); left > 0; --left) {
    Value old = pool.add<vector::TransferReadOp>(type, base.array, at, padding,
                                                 inBounds);
    Value next = combine(pool, {old, pool.get(type)});
    auto write =
        pool.add<vector::TransferWriteOp>(next, base.array, at, inBounds);
    if (write.getResult())
      base.array = write.getResult();
  }
}

static void addPlainAccess(Pool &pool) {
  bool writes =
      pool.chooseName({"vector.load", "vector.store"}) == "vector.store";
  // LLVM lowers only a load of one dimension; patterns unroll the others.
  Value stored = writes ? getVector(pool, 1, 1, /*mayScale=*/false) : nullptr;
  VectorType type = writes ? cast<VectorType>(stored.getType())
                           : chooseVectorType(pool, 1, 1, /*mayScale=*/false);
  Base base = getBase(pool, type.getElementType(), type.getShape(), false);
  Values at = placeWithin(pool, base, type.getShape());
  if (writes)
    pool.add<vector::StoreOp>(stored, base.array, at);
  else
    pool.add<vector::LoadOp>(type, base.array, at);
}

/// A scalable mask has no more active lanes than the shortest vector has lanes.
static Value getBoundedMask(Pool &pool, VectorType type) {
  if (!type.isScalable())
    return getMask(pool, type);
  Values bounds;
  for (int64_t size : type.getShape())
    bounds.push_back(pool.getIndexBelow(size + 1));
  return pool.program.create<vector::CreateMaskOp>(
      type.clone(pool.builder.getI1Type()), bounds);
}

static void addMaskedAccess(Pool &pool) {
  StringRef name =
      pool.chooseName({"vector.maskedload", "vector.maskedstore",
                       "vector.expandload", "vector.compressstore"});
  Value lanes = getVector(pool, 1, 1, /*mayScale=*/name.contains("masked"));
  auto type = cast<VectorType>(lanes.getType());
  Base base = getBase(pool, type.getElementType(), type.getShape(), false);
  Values at = placeWithin(pool, base, type.getShape());
  Value mask = getBoundedMask(pool, type);
  if (name == "vector.maskedload")
    pool.add<vector::MaskedLoadOp>(type, base.array, at, mask, lanes);
  else if (name == "vector.expandload")
    pool.add<vector::ExpandLoadOp>(type, base.array, at, mask, lanes);
  else if (name == "vector.maskedstore")
    pool.add<vector::MaskedStoreOp>(base.array, at, mask, lanes);
  else
    pool.add<vector::CompressStoreOp>(base.array, at, mask, lanes,
                                      IntegerAttr());
}

static void addIndexedAccess(Pool &pool) {
  Choices &choices = pool.choices;
  bool writes = pool.chooseName({"vector.gather", "vector.gather",
                                 "vector.scatter"}) == "vector.scatter";
  Value lanes = getVector(pool, 1, writes ? 1 : 2, /*mayScale=*/!pool.depth);
  auto type = cast<VectorType>(lanes.getType());
  int64_t count = type.getNumElements();
  Base base = getBase(pool, type.getElementType(), count, !writes);
  Values at = placeWithin(pool, base, count);
  Type element = choices.pick<Type>(
      {pool.builder.getIndexType(), pool.builder.getI32Type()});
  Value offsets;
  if (type.getRank() == 1 && (type.isScalable() || choices.chance(15))) {
    offsets = pool.program.create<vector::StepOp>(
        type.clone(pool.builder.getIndexType()));
  } else if (type.isScalable()) {
    offsets = pool.program.getConstant(type.clone(element), 1);
  } else {
    SmallVector<Attribute> numbers;
    for (int64_t number : choosePermutation(choices, count))
      numbers.push_back(pool.builder.getIntegerAttr(element, number));
    offsets = pool.program.create<arith::ConstantOp>(
        DenseElementsAttr::get(type.clone(element), numbers));
  }
  Value mask = getBoundedMask(pool, type);
  if (writes)
    pool.add<vector::ScatterOp>(Type(), base.array, at, offsets, mask, lanes);
  else
    pool.add<vector::GatherOp>(type, base.array, at, offsets, mask, lanes);
}

static void addTypeCast(Pool &pool) {
  Program &program = pool.program;
  // A vector of another size has gaps, or an alignment, that the buffer lacks.
  Type element = pool.chooseElement();
  auto type = VectorType::get(128 / element.getIntOrFloatBitWidth(), element);
  Value buffer = program.create<memref::AllocaOp>(
      MemRefType::get(type.getShape(), element),
      pool.builder.getI64IntegerAttr(16));
  Value stored = pool.get(type);
  program.create<memref::StoreOp>(stored,
                                  program.create<vector::TypeCastOp>(buffer));
  pool.add<memref::LoadOp>(buffer, pool.getIndices(type.getShape()));
}

/// A buffer of half bytes, which only an emulation of narrow types can lower.
static void addNarrowBuffer(Pool &pool) {
  Program &program = pool.program;
  if (!program.has(Feature::Upstream))
    return;
  constexpr int64_t size = 16;
  Type nibble = pool.builder.getI4Type();
  Value buffer =
      program.create<memref::AllocaOp>(MemRefType::get(size, nibble));
  auto narrow = [&](int64_t lanes) -> Value {
    Type type = VectorType::get(lanes, pool.integerType);
    return program.create<arith::TruncIOp>(withElement(type, nibble),
                                           pool.get(type));
  };
  program.create<vector::StoreOp>(narrow(size), buffer, program.getIndex(0));
  for (int64_t left = pool.choices.between(1, 3); left > 0; --left) {
    int64_t lanes = pool.choices.pick({2, 4, 8, 3, 5});
    auto type = VectorType::get(lanes, nibble);
    // Offsets within a byte must be known.
    Value at = program.getIndex(pool.choices.below(size - lanes + 1) &
                                (lanes % 2 ? ~0 : ~1));
    Value loaded;
    enum Kind { Load, Store, LoadLanes, StoreLanes, LoadMasked, StoreMasked };
    auto kind =
        Kind(left == 1 ? 2 * pool.choices.below(3) : pool.choices.below(6));
    Value mask = program.create<vector::ConstantMaskOp>(
        type.clone(pool.builder.getI1Type()), pool.choices.between(1, lanes));
    if (kind == Load)
      loaded = program.create<memref::LoadOp>(buffer, pool.getIndices(size));
    if (kind == Store)
      program.create<memref::StoreOp>(
          program.create<arith::TruncIOp>(nibble, pool.get(pool.integerType)),
          buffer, at);
    if (kind == LoadLanes)
      loaded = program.create<vector::LoadOp>(type, buffer, at);
    if (kind == StoreLanes)
      program.create<vector::StoreOp>(narrow(lanes), buffer, at);
    if (kind == LoadMasked)
      loaded = program.create<vector::MaskedLoadOp>(type, buffer, at, mask,
                                                    narrow(lanes));
    if (kind == StoreMasked)
      program.create<vector::MaskedStoreOp>(buffer, at, mask, narrow(lanes));
    if (loaded && pool.choices.chance(50))
      pool.add<arith::ExtUIOp>(withElement(loaded.getType(), pool.integerType),
                               loaded);
    else if (loaded)
      pool.add<arith::ExtSIOp>(withElement(loaded.getType(), pool.integerType),
                               loaded);
  }
}

static void addPrint(Pool &pool) {
  pool.add<vector::PrintOp>(pool.get(pool.builder.getI32Type()));
}

static constexpr OpRow vectorMemoryRows[] = {
    {"vector.transfer_read vector.mask", 14, addTransferRead, true},
    {"vector.transfer_write vector.mask", 12, addTransferWrite, true},
    {"vector.transfer_read vector.transfer_write", 7, addUpdate},
    {"vector.load vector.store", 6, addPlainAccess},
    {"vector.maskedload vector.maskedstore vector.expandload "
     "vector.compressstore",
     7, addMaskedAccess, true},
    {"vector.gather vector.scatter", 6, addIndexedAccess},
    {"", 2, addNarrowBuffer},
    {"vector.type_cast", 1, addTypeCast},
    {"vector.print", 1, addPrint},
};

ArrayRef<OpRow> getVectorMemoryRows() { return vectorMemoryRows; }

} // namespace tilefuzz::generators
