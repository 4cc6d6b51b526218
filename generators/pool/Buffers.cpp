// Buffers: their allocation, their accesses, and the many names of one buffer.

#include "generators/pool/Slices.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace tilefuzz::generators {

static MemRefType getBufferType(Value value) {
  return cast<MemRefType>(value.getType());
}

static MemRefType getPlainType(Value value) {
  return MemRefType::get(getShape(value), getElementTypeOrSelf(value));
}

/// One with the identity layout.
static Value getPlainBuffer(Pool &pool, unsigned lowestRank) {
  Value buffer = pool.getBuffer(lowestRank, 3);
  return buffer.getType() == getPlainType(buffer)
             ? buffer
             : pool.makeNew(getPlainType(buffer));
}

/// Reads or writes one element of `buffer`, whose sizes are `shape`.
static void touch(Pool &pool, Value buffer, ArrayRef<int64_t> shape) {
  Values at = pool.getIndices(shape);
  if (pool.chooseName({"memref.load", "memref.store"}) == "memref.load")
    pool.add<memref::LoadOp>(buffer, at);
  else
    pool.add<memref::StoreOp>(pool.get(getElementTypeOrSelf(buffer)), buffer,
                              at);
}

static void addAccess(Pool &pool) {
  Value buffer = pool.getBuffer(0, 4);
  touch(pool, buffer, getShape(buffer));
}

static void initialise(Pool &pool, Value buffer) {
  if (pool.wants("memref.copy", 40))
    pool.add<memref::CopyOp>(pool.get(getPlainType(buffer)), buffer);
  else
    pool.add<linalg::FillOp>(pool.get(getElementTypeOrSelf(buffer)), buffer);
}

static void addAllocation(Pool &pool) {
  Shape shape = pool.chooseShape(0, 2);
  auto type = MemRefType::get(shape, pool.chooseElement());
  bool isOnStack = pool.wants("memref.alloca", 35);
  Value buffer = isOnStack ? Value(pool.program.create<memref::AllocaOp>(type))
                           : pool.program.create<memref::AllocOp>(type);
  if (shape.empty())
    pool.add<memref::StoreOp>(pool.get(type.getElementType()), buffer);
  else
    initialise(pool, buffer);
  pool.put(buffer);
  if (!isOnStack)
    pool.noteAllocation(buffer);
  touch(pool, buffer, shape);
}

/// Into another argument, since a copy may not overlap its source.
static void addCopy(Pool &pool) {
  Value buffer = pool.getBuffer();
  Value other = pool.makeNew(getPlainType(buffer));
  if (pool.choices.chance(50))
    std::swap(buffer, other);
  if (pool.wants("linalg.copy", 30))
    pool.add<linalg::CopyOp>(buffer, other);
  else
    pool.add<memref::CopyOp>(buffer, other);
}

static Value makeSubview(Pool &pool, Value whole) {
  Window window = Window::choose(pool, getShape(whole));
  MemRefType type = memref::SubViewOp::inferRankReducedResultType(
      window.shape, getBufferType(whole), window.offsets, window.sizes,
      window.strides);
  return pool.add<memref::SubViewOp>(type, whole, window.offsets, window.sizes,
                                     window.strides);
}

static void addSubview(Pool &pool) {
  Value view = makeSubview(pool, pool.getBuffer());
  touch(pool, view, getShape(view));
}

static void addCast(Pool &pool) {
  Program &program = pool.program;
  Value buffer = pool.getBuffer();
  MemRefType type = getBufferType(buffer);
  Shape hidden(type.getRank(), ShapedType::kDynamic);
  Value vague = program.create<memref::CastOp>(
      MemRefType::get(hidden, type.getElementType(),
                      StridedLayoutAttr::get(type.getContext(),
                                             ShapedType::kDynamic, hidden)),
      buffer);
  StringRef name =
      pool.chooseName({"memref.cast", "memref.dim", "memref.rank"});
  if (name == "memref.dim")
    pool.add<memref::DimOp>(vague, pool.getIndexBelow(type.getRank()));
  if (name == "memref.rank")
    pool.add<memref::RankOp>(vague);
  touch(pool, vague, type.getShape());
  pool.add<memref::CastOp>(type, vague);
}

static void addReshapedView(Pool &pool) {
  Program &program = pool.program;
  StringRef name =
      pool.chooseName({"memref.expand_shape", "memref.collapse_shape",
                       "memref.transpose", "memref.reshape"});
  Value view;
  if (name == "memref.expand_shape") {
    Value buffer = pool.getBuffer();
    auto [shape, groups] = chooseExpansion(pool, getShape(buffer));
    view = pool.add<memref::ExpandShapeOp>(shape, buffer, groups);
  } else if (name == "memref.collapse_shape") {
    Value buffer = getPlainBuffer(pool, 2);
    view = pool.add<memref::CollapseShapeOp>(
        buffer, chooseCollapse(pool, getShape(buffer).size()));
  } else if (name == "memref.transpose") {
    Value buffer = pool.getBuffer(2, 3);
    Shape order = choosePermutation(pool.choices, getShape(buffer).size());
    view = pool.add<memref::TransposeOp>(
        buffer, AffineMapAttr::get(
                    AffineMap::getPermutationMap(order, buffer.getContext())));
  } else {
    Value buffer = getPlainBuffer(pool, 1);
    int64_t count = getBufferType(buffer).getNumElements();
    Value sizes = program.create<memref::AllocaOp>(
        MemRefType::get(1, pool.builder.getIndexType()));
    program.create<memref::StoreOp>(program.getIndex(count), sizes,
                                    program.getIndex(0));
    view = pool.add<memref::ReshapeOp>(getBufferType(buffer).clone(count),
                                       buffer, sizes);
  }
  touch(pool, view, getShape(view));
}

/// The same elements, by way of the strides and the offset.
static void addReinterpretation(Pool &pool) {
  Value buffer = pool.getBuffer();
  MemRefType type = getBufferType(buffer);
  auto parts = pool.program.create<memref::ExtractStridedMetadataOp>(buffer);
  Shape hidden(type.getRank(), ShapedType::kDynamic);
  Value view = pool.add<memref::ReinterpretCastOp>(
      MemRefType::get(type.getShape(), type.getElementType(),
                      StridedLayoutAttr::get(type.getContext(),
                                             ShapedType::kDynamic, hidden)),
      parts.getBaseBuffer(), OpFoldResult(parts.getOffset()),
      getAsIndexOpFoldResult(type.getContext(), type.getShape()),
      getAsOpFoldResult(parts.getStrides()));
  touch(pool, view, type.getShape());
}

static void addByteView(Pool &pool) {
  Program &program = pool.program;
  Shape shape = pool.chooseShape(1, 2);
  auto type = MemRefType::get(shape, pool.chooseElement());
  int64_t shift = pool.choices.pick({0, 8, 16});
  Value bytes = program.create<memref::AllocaOp>(
      MemRefType::get(shift + 8 * type.getNumElements(),
                      pool.builder.getI8Type()),
      pool.builder.getI64IntegerAttr(16));
  Value view = program.create<memref::ViewOp>(
      type, bytes, program.getIndex(shift), ValueRange());
  initialise(pool, view);
  pool.put(view);
}

static void addChoice(Pool &pool) {
  Value first = pool.getBuffer();
  Value second = pool.get(first.getType());
  Value condition = pool.get(pool.builder.getI1Type());
  touch(pool, pool.add<arith::SelectOp>(condition, first, second),
        getShape(first));
}

/// A function whose arguments overlap.
static void addOverlappingCall(Pool &pool) {
  Value whole = pool.getBuffer();
  std::array views{makeSubview(pool, whole), makeSubview(pool, whole)};
  Value result = pool.get(getElementTypeOrSelf(whole));
  auto region = pool.program.create<scf::ExecuteRegionOp>(result.getType());
  pool.inside(&region.getRegion().emplaceBlock(), [&] {
    for (int count = 0; count < 4; ++count)
      touch(pool, views[count % 2], getShape(views[count % 2]));
    pool.program.create<scf::YieldOp>(pool.get(result.getType()));
  });
  pool.put(region.getResult(0));
  pool.outlineLater(region);
}

static void addAtomic(Pool &pool) {
  Value buffer = pool.getBuffer();
  Type element = getElementTypeOrSelf(buffer);
  Values at = pool.getIndices(getShape(buffer));
  Value operand = pool.get(element);
  using enum arith::AtomicRMWKind;
  if (!pool.wants("memref.generic_atomic_rmw", 30)) {
    auto kind = isa<FloatType>(element)
                    ? pool.choices.pick({addf, assign, maximumf, minnumf})
                    : pool.choices.pick({addi, assign, maxs, minu, ori, andi});
    pool.add<memref::AtomicRMWOp>(kind, operand, buffer, at);
    return;
  }
  // LLVM compares and exchanges only integers.
  if (isa<FloatType>(element))
    return;
  auto update = pool.program.create<memref::GenericAtomicRMWOp>(buffer, at);
  pool.inside(&update.getRegion().front(), [&] {
    pool.program.create<memref::AtomicYieldOp>(
        combine(pool, {update.getCurrentValue(), operand}));
  });
  pool.put(update);
}

static void addGlobal(Pool &pool) {
  Program &program = pool.program;
  Shape shape = pool.chooseShape(0, 2);
  auto type = MemRefType::get(shape, pool.chooseElement());
  auto contents =
      pool.makeConstant(RankedTensorType::get(shape, type.getElementType()))
          .getDefiningOp<arith::ConstantOp>();
  auto module = contents->getParentOfType<ModuleOp>();
  std::string name =
      "table" + std::to_string(module.getBody()->getOperations().size());
  {
    OpBuilder::InsertionGuard guard(pool.builder);
    pool.builder.setInsertionPointToStart(module.getBody());
    program.create<memref::GlobalOp>(
        name, pool.builder.getStringAttr("private"), type, contents.getValue(),
        pool.choices.chance(50), IntegerAttr());
  }
  // It is only read, since a kernel is called several times once it is loaded.
  Value table = program.create<memref::GetGlobalOp>(type, name);
  pool.add<memref::LoadOp>(table, pool.getIndices(shape));
}

static void addHint(Pool &pool) {
  Program &program = pool.program;
  StringRef name =
      pool.chooseName({"memref.assume_alignment", "memref.prefetch",
                       "memref.distinct_objects", "memref.memory_space_cast"});
  Value buffer = pool.getBuffer();
  ArrayRef<int64_t> shape = getShape(buffer);
  if (name == "memref.prefetch") {
    program.create<memref::PrefetchOp>(buffer, pool.getIndices(shape), false, 1,
                                       true);
  } else if (name == "memref.assume_alignment") {
    buffer = program.create<memref::AssumeAlignmentOp>(buffer, 1);
  } else if (name == "memref.memory_space_cast") {
    buffer = program.create<memref::MemorySpaceCastOp>(
        MemRefType(MemRefType::Builder(getBufferType(buffer))
                       .setMemorySpace(pool.builder.getI64IntegerAttr(1))),
        buffer);
  } else {
    Values own;
    while (own.size() < 2)
      own.push_back(pool.addArray(getPlainType(buffer), shape));
    auto distinct =
        program.create<memref::DistinctObjectsOp>(TypeRange(own), own);
    touch(pool, distinct.getResult(0), shape);
    buffer = distinct.getResult(1);
  }
  touch(pool, buffer, shape);
}

static void addStackScope(Pool &pool) {
  Value result = pool.get(pool.chooseElement());
  auto scope = pool.program.create<memref::AllocaScopeOp>(result.getType());
  pool.inside(&scope.getRegion().emplaceBlock(), [&] {
    Value slot = pool.program.create<memref::AllocaOp>(
        MemRefType::get({}, result.getType()));
    pool.add<memref::StoreOp>(combine(pool, result), slot);
    pool.add<memref::AllocaScopeReturnOp>(
        pool.program.create<memref::LoadOp>(slot).getResult());
  });
  pool.put(scope.getResult(0));
}

/// A buffer that ends in another way than by `memref.dealloc`.
static void addReplacedBuffer(Pool &pool) {
  Program &program = pool.program;
  if (program.has(Feature::NoFrees))
    return;
  int64_t size = pool.chooseSize();
  auto type = MemRefType::get(size, pool.chooseElement());
  Value buffer = program.create<memref::AllocOp>(type);
  initialise(pool, buffer);
  if (pool.wants("memref.realloc", 50)) {
    buffer = program.create<memref::ReallocOp>(type.clone(size + 2), buffer);
    pool.add<memref::LoadOp>(buffer, pool.getIndices(size));
    program.create<memref::DeallocOp>(buffer);
    return;
  }
  Value copy = program.create<bufferization::CloneOp>(buffer);
  pool.add<memref::LoadOp>(copy, pool.getIndices(size));
  Value truth = program.addOpaque(pool.builder.getI1Type(), 1);
  Values retained(pool.choices.below(2), pool.get(type));
  pool.add<bufferization::DeallocOp>(ValueRange{buffer, copy},
                                     ValueRange{truth, truth}, retained);
}

static constexpr OpRow bufferRows[] = {
    {"memref.load memref.store", 26, addAccess},
    {"memref.alloc memref.alloca memref.dealloc", 16, addAllocation},
    {"memref.copy linalg.copy", 6, addCopy},
    {"memref.subview", 16, addSubview},
    {"memref.cast memref.dim memref.rank", 6, addCast},
    {"memref.expand_shape memref.collapse_shape memref.transpose "
     "memref.reshape",
     12, addReshapedView},
    {"memref.reinterpret_cast memref.extract_strided_metadata", 4,
     addReinterpretation},
    {"memref.view", 2, addByteView},
    {"arith.select", 3, addChoice},
    {"func.call", 3, addOverlappingCall},
    {"memref.atomic_rmw memref.generic_atomic_rmw memref.atomic_yield", 4,
     addAtomic},
    {"memref.global memref.get_global", 3, addGlobal},
    {"memref.assume_alignment memref.prefetch memref.distinct_objects "
     "memref.memory_space_cast",
     4, addHint},
    {"memref.alloca_scope memref.alloca_scope.return", 1, addStackScope},
    {"memref.realloc bufferization.clone bufferization.dealloc", 5,
     addReplacedBuffer},
};

ArrayRef<OpRow> getBufferRows() { return bufferRows; }

} // namespace tilefuzz::generators
