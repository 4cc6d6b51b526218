// Vector ops that touch no memory.

#include "generators/pool/Vectors.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

VectorType chooseVectorType(Pool &pool, unsigned lowestRank,
                            unsigned highestRank, bool mayScale) {
  Shape shape = pool.chooseShape(lowestRank, highestRank);
  Type element = pool.chooseElement();
  SmallVector<bool> scalable(shape.size());
  if (mayScale && pool.isScalable && !shape.empty()) {
    for (int64_t &size : shape)
      size = std::min<int64_t>(size, 2);
    shape.back() = 128 / element.getIntOrFloatBitWidth();
    scalable.back() = true;
  }
  return VectorType::get(shape, element, scalable);
}

Value getVector(Pool &pool, unsigned lowestRank, unsigned highestRank,
                bool mayScale) {
  Value value = pool.find([&](Value each) {
    auto type = dyn_cast<VectorType>(each.getType());
    return type && type.getRank() >= lowestRank &&
           type.getRank() <= highestRank && (mayScale || !type.isScalable()) &&
           !type.getElementType().isInteger(1) &&
           !type.getElementType().isIndex();
  });
  return value ? value
               : pool.makeNew(
                     chooseVectorType(pool, lowestRank, highestRank, mayScale));
}

Value getMask(Pool &pool, VectorType type) {
  Program &program = pool.program;
  VectorType flags = type.clone(pool.builder.getI1Type());
  if (Value old =
          pool.find([&](Value each) { return each.getType() == flags; }))
    return old;
  if (type.getRank() == 0 || pool.choices.chance(20)) {
    Value lanes = pool.get(type.clone(pool.integerType));
    return program.create<arith::CmpIOp>(
        arith::CmpIPredicate::sgt, lanes,
        program.getConstant(lanes.getType(), 0));
  }
  Shape counts;
  for (int64_t size : type.getShape())
    counts.push_back(pool.choices.chance(35) ? size
                                             : pool.choices.between(1, size));
  if (pool.choices.chance(6))
    llvm::fill(counts, 0);
  if (!type.isScalable() && pool.wants("vector.constant_mask", 30))
    return program.create<vector::ConstantMaskOp>(flags, counts);
  Values bounds;
  for (int64_t count : counts)
    bounds.push_back(program.materialize(program.chooseIndexForm(count, 60)));
  return program.create<vector::CreateMaskOp>(flags, bounds);
}

Operation *maskOp(Pool &pool, Operation *op, Value mask) {
  return pool.program.create<vector::MaskOp>(op->getResultTypes(), mask, op,
                                             vector::createMaskOpRegion);
}

Type dropDims(VectorType type, ArrayRef<int64_t> dropped) {
  Shape shape;
  SmallVector<bool> scalable;
  for (int64_t dim : llvm::seq(type.getRank()))
    if (!llvm::is_contained(dropped, dim)) {
      shape.push_back(type.getDimSize(dim));
      scalable.push_back(type.getScalableDims()[dim]);
    }
  return shape.empty()
             ? type.getElementType()
             : VectorType::get(shape, type.getElementType(), scalable);
}

static void addBroadcast(Pool &pool) {
  if (pool.choices.chance(35)) {
    VectorType type = chooseVectorType(pool, 0, 3);
    pool.add<vector::BroadcastOp>(type, pool.get(type.getElementType()));
    return;
  }
  Value source = getVector(pool, 0, 2);
  VectorType type = getVectorType(source);
  Shape shape(type.getShape());
  SmallVector<bool> scalable(type.getScalableDims());
  for (int64_t &size : shape)
    if (size == 1 && !type.isScalable())
      size = std::min<int64_t>(pool.chooseSize(), 3);
  shape.insert(shape.begin(), pool.choices.pick({2, 1, 3}));
  scalable.insert(scalable.begin(), false);
  pool.add<vector::BroadcastOp>(
      VectorType::get(shape, type.getElementType(), scalable), source);
}

static SmallVector<OpFoldResult> choosePosition(Pool &pool, VectorType type) {
  SmallVector<OpFoldResult> position;
  size_t count = pool.choices.between(1, type.getRank());
  // Only a lane can be chosen at run time.
  for (int64_t size : type.getShape().take_front(count))
    if (int64_t(position.size()) + 1 == type.getRank() &&
        pool.choices.chance(30))
      position.emplace_back(pool.getIndexBelow(size));
    else
      position.emplace_back(
          pool.builder.getI64IntegerAttr(pool.choices.below(size)));
  return position;
}

static void addExtract(Pool &pool) {
  Value source = getVector(pool, 1, 3);
  pool.add<vector::ExtractOp>(source,
                              choosePosition(pool, getVectorType(source)));
}

static void addInsert(Pool &pool) {
  Value target = getVector(pool, 1, 3);
  SmallVector<OpFoldResult> position =
      choosePosition(pool, getVectorType(target));
  Value part =
      pool.get(dropDims(getVectorType(target),
                        llvm::to_vector(llvm::seq<int64_t>(position.size()))));
  pool.add<vector::InsertOp>(part, target, position);
}

static void addSlice(Pool &pool) {
  Value whole = getVector(pool, 1, 3);
  VectorType type = getVectorType(whole);
  Shape offsets, sizes;
  for (auto [size, isScalable] :
       llvm::zip(type.getShape(), type.getScalableDims())) {
    sizes.push_back(isScalable ? size : pool.choices.between(1, size));
    offsets.push_back(pool.choices.between(0, size - sizes.back()));
  }
  if (pool.chooseName(
              {"vector.extract_strided_slice", "vector.insert_strided_slice"})
          .contains("extract")) {
    size_t count = pool.choices.between(1, sizes.size());
    pool.add<vector::ExtractStridedSliceOp>(
        whole, ArrayRef(offsets).take_front(count),
        ArrayRef(sizes).take_front(count), Shape(count, 1));
    return;
  }
  size_t rank = pool.choices.between(1, sizes.size());
  Value part = pool.get(
      VectorType::get(ArrayRef(sizes).take_back(rank), type.getElementType(),
                      type.getScalableDims().take_back(rank)));
  pool.add<vector::InsertStridedSliceOp>(part, whole, offsets, Shape(rank, 1));
}

static void addShuffle(Pool &pool) {
  Value first = getVector(pool, 1, 2, /*mayScale=*/false);
  Shape shape(getShape(first));
  if (pool.choices.chance(30))
    shape.front() = pool.chooseSize();
  Value second = pool.get(VectorType::get(shape, getElementTypeOrSelf(first)));
  Shape lanes(pool.chooseSize());
  for (int64_t &lane : lanes)
    lane = pool.choices.below(getShape(first).front() + shape.front());
  pool.add<vector::ShuffleOp>(first, second, lanes);
}

static void addTranspose(Pool &pool) {
  Value source = getVector(pool, 2, 3, /*mayScale=*/false);
  pool.add<vector::TransposeOp>(
      source, choosePermutation(pool.choices, getShape(source).size()));
}

static void addShapeCast(Pool &pool) {
  Value source = getVector(pool, 1, 3);
  VectorType type = getVectorType(source);
  Shape shape;
  int64_t left = type.getNumElements();
  int64_t last = type.isScalable() ? type.getShape().back() : 1;
  for (int64_t count = pool.choices.below(3); count > 0; --count) {
    int64_t size =
        std::gcd(left / last, pool.choices.pick<int64_t>({1, 2, 3, 4}));
    shape.push_back(size);
    left /= size;
  }
  shape.push_back(left);
  SmallVector<bool> scalable(shape.size());
  scalable.back() = type.isScalable();
  if (!type.isScalable())
    shuffle(pool.choices, shape);
  pool.add<vector::ShapeCastOp>(
      VectorType::get(shape, type.getElementType(), scalable), source);
}

static void addBitCast(Pool &pool) {
  Value source = getVector(pool, 1, 2);
  VectorType type = getVectorType(source);
  int64_t bits = type.getShape().back() * type.getElementTypeBitWidth();
  int64_t width = std::gcd(bits, pool.choices.pick<int64_t>({8, 16, 32, 64}));
  Shape shape(type.getShape());
  shape.back() = bits / width;
  pool.add<vector::BitCastOp>(
      VectorType::get(shape, pool.builder.getIntegerType(width),
                      type.getScalableDims()),
      source);
}

static void addInterleave(Pool &pool) {
  Value first = getVector(pool, 1, 2);
  int64_t lanes = getShape(first).back();
  if (lanes % (getVectorType(first).isScalable() ? 4 : 2) == 0 &&
      (lanes > 8 || pool.wants("vector.deinterleave", 50)))
    pool.add<vector::DeinterleaveOp>(first);
  else
    pool.add<vector::InterleaveOp>(first, pool.get(first.getType()));
}

static void addElements(Pool &pool) {
  Shape shape =
      pool.choices.pick<Shape>({{2}, {3}, {4}, {2, 2}, {1, 3}, {2, 3}});
  auto type = VectorType::get(shape, pool.chooseElement());
  Values elements;
  if (pool.wants("vector.to_elements", 50)) {
    elements =
        pool.program.create<vector::ToElementsOp>(pool.get(type)).getResults();
    if (pool.choices.chance(70))
      shuffle(pool.choices, elements);
    elements.truncate(pool.choices.between(1, elements.size()));
  }
  while (int64_t(elements.size()) < type.getNumElements())
    elements.push_back(pool.get(type.getElementType()));
  pool.add<vector::FromElementsOp>(type, elements);
}

static void addStep(Pool &pool) {
  VectorType type = chooseVectorType(pool, 1, 1);
  Value steps = pool.program.create<vector::StepOp>(
      type.clone(pool.builder.getIndexType()));
  if (pool.choices.chance(50))
    pool.add<arith::IndexCastOp>(type.clone(pool.integerType), steps);
  else
    pool.add<arith::CmpIOp>(
        arith::CmpIPredicate(pool.choices.below(10)), steps,
        pool.program.getConstant(steps.getType(), type.getShape().back() - 1));
}

static void addFma(Pool &pool) {
  Type type = chooseVectorType(pool, 1, 3).clone(pool.floatType);
  Value left = pool.get(type);
  Value right = pool.get(type);
  pool.add<vector::FMAOp>(left, right, pool.get(type));
}

/// Parts of a scalable vector, and parts of those, down to a fixed one.
static void addScalablePart(Pool &pool) {
  if (!pool.program.has(Feature::ScalableVectors))
    return;
  Choices &choices = pool.choices;
  Type element = pool.chooseElement();
  int64_t lanes = 128 / element.getIntOrFloatBitWidth();
  Value whole = pool.get(VectorType::get(lanes, element, true));
  if (choices.chance(50))
    whole = combine(pool, whole);
  for (bool scales = true; scales;) {
    scales = lanes > 2 && choices.chance(45);
    int64_t size = scales || choices.chance(50) ? lanes / 2 : lanes;
    uint64_t position = choices.pick({int64_t(0), lanes - size});
    auto part = VectorType::get(size, element, scales);
    if (pool.chooseName({"vector.scalable.extract", "vector.scalable.extract",
                         "vector.scalable.insert"})
            .contains("insert")) {
      pool.add<vector::ScalableInsertOp>(pool.get(part), whole, position);
      return;
    }
    whole = pool.add<vector::ScalableExtractOp>(part, whole, position);
    lanes = size;
  }
}

static void addMask(Pool &pool) {
  Value kept = getVector(pool, 1, 3);
  Value mask = getMask(pool, getVectorType(kept));
  pool.add<arith::SelectOp>(mask, kept, pool.get(kept.getType()));
}

static constexpr OpRow vectorRows[] = {
    {"vector.broadcast", 10, addBroadcast, true},
    {"vector.extract", 10, addExtract, true},
    {"vector.insert", 8, addInsert, true},
    {"vector.extract_strided_slice vector.insert_strided_slice", 10, addSlice},
    {"vector.shuffle", 5, addShuffle},
    {"vector.transpose", 9, addTranspose},
    {"vector.shape_cast", 9, addShapeCast},
    {"vector.bitcast", 4, addBitCast},
    {"vector.interleave vector.deinterleave", 4, addInterleave, true},
    {"vector.from_elements vector.to_elements", 5, addElements},
    {"vector.step", 2, addStep, true},
    {"vector.fma", 2, addFma, true},
    {"vector.outerproduct vector.mask", 5, addOuterProduct, true},
    {"vector.contract vector.mask", 14, addContraction, true},
    {"vector.reduction vector.mask", 6, addReduction, true},
    {"vector.multi_reduction vector.mask", 8, addMultiReduction},
    {"vector.scan", 2, addScan},
    {"vector.scalable.extract vector.scalable.insert", 3, addScalablePart,
     true},
    {"vector.create_mask vector.constant_mask", 4, addMask, true},
};

ArrayRef<OpRow> getVectorRows() { return vectorRows; }

} // namespace tilefuzz::generators
