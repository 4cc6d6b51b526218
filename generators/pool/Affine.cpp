// Affine nests that share their buffers, and so depend on each other and on
// their own earlier iterations; and affine arithmetic on indices.

#include "generators/pool/Pool.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/IntegerSet.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {

class AffineNests {
public:
  explicit AffineNests(Pool &pool);
  void addNest();

private:
  struct Access {
    Value buffer;
    AffineMap map;
  };

  AffineExpr chooseIndex(size_t position, size_t rank);
  Access chooseAccess(Value favoured = nullptr);
  Value compute();
  void addStatement();
  void addCondition();
  void addVectorCopy();
  void addReduction();
  void addParallelSum();
  void addOutsideAccess();
  affine::AffineForOp openLoop(ValueRange inits);
  void addLoops(unsigned count);

  Pool &pool;
  Program &program;
  Choices &choices;
  Type element;
  /// No counter reaches this, and every buffer has room for twice as much.
  int64_t extent;
  /// Most accesses and bounds are the plainest, which is what fusion needs.
  /// At 0, the nests are a chain of producers and consumers of one statement.
  unsigned percentIrregular;
  /// Of most nests, and the rank of most buffers.
  unsigned usualDepth;
  Values buffers;
  Values counters;
  /// The next nest often reads it, as a consumer that may be fused.
  Value lastWritten;
};

} // namespace

AffineNests::AffineNests(Pool &pool)
    : pool(pool), program(pool.program), choices(pool.choices),
      element(pool.chooseElement()), extent(choices.pick({4, 5, 6, 8})),
      percentIrregular(choices.pick({0, 10, 30, 60})),
      usualDepth(choices.pick({1, 2, 2})) {
  for (int64_t left = choices.between(2, 3); left > 0; --left) {
    Shape shape(choices.chance(25) ? 3 - usualDepth : usualDepth, 2 * extent);
    auto type = MemRefType::get(shape, element);
    if (pool.wants("memref.subview", 4)) {
      Shape offsets(shape.size(), choices.between(0, 2));
      Shape ones(shape.size(), 1);
      Shape wider(shape.size(), 2 * extent + 2);
      buffers.push_back(program.create<memref::SubViewOp>(
          pool.addArray(type.clone(wider), wider), offsets, shape, ones));
      continue;
    }
    if (buffers.empty() || !choices.chance(35)) {
      buffers.push_back(pool.addArray(type, shape));
      continue;
    }
    // A temporary, which fusion may shrink and forwarding may remove.
    Value buffer = buffers.emplace_back(program.create<memref::AllocOp>(type));
    program.create<linalg::FillOp>(program.getConstant(element, 1), buffer);
    if (!program.has(Feature::NoFrees))
      pool.noteAllocation(buffer);
  }
}

AffineExpr AffineNests::chooseIndex(size_t position, size_t rank) {
  OpBuilder &builder = pool.builder;
  if (counters.empty())
    return builder.getAffineConstantExpr(choices.below(extent));
  AffineExpr own = builder.getAffineDimExpr(
      (position + std::max(counters.size(), rank) - rank) % counters.size());
  if (!choices.chance(percentIrregular))
    return own;
  AffineExpr other = builder.getAffineDimExpr(choices.below(counters.size()));
  return chooseWeighted<AffineExpr>(
      choices, {{8, own + 1},
                {3, own + 2},
                {5, other},
                {3, builder.getAffineConstantExpr(choices.below(2))},
                {2, own * 2},
                // Later, the text would not keep the order of the terms.
                {position == 0 ? 4U : 0U, own + other},
                {2, extent - own},
                {1, own % 3},
                {1, own.floorDiv(2)},
                {1, own.ceilDiv(3)}});
}

AffineNests::Access AffineNests::chooseAccess(Value favoured) {
  Value buffer = favoured && choices.chance(percentIrregular ? 40 : 75)
                     ? favoured
                     : choices.pick(buffers);
  SmallVector<AffineExpr> indices;
  size_t rank = getShape(buffer).size();
  while (indices.size() < rank)
    indices.push_back(chooseIndex(indices.size(), rank));
  return {buffer,
          AffineMap::get(counters.size(), 0, indices, buffer.getContext())};
}

Value AffineNests::compute() {
  Values terms;
  for (int64_t left = choices.between(1, 2); left > 0; --left) {
    auto [buffer, map] = chooseAccess(lastWritten);
    // Other passes raise such an access, or must leave it alone.
    if (map.isIdentity() && pool.wants("memref.load", 12))
      terms.push_back(program.create<memref::LoadOp>(buffer, counters));
    else
      terms.push_back(
          program.create<affine::AffineLoadOp>(buffer, map, counters));
  }
  if (element.isInteger() && !counters.empty() && choices.chance(20))
    terms.push_back(
        program.create<arith::IndexCastOp>(element, choices.pick(counters)));
  return combine(pool, terms);
}

void AffineNests::addCondition() {
  SmallVector<AffineExpr> constraints;
  SmallVector<bool> areEqualities;
  for (int64_t left = choices.between(1, 2); left > 0; --left) {
    AffineExpr index = chooseIndex(choices.below(2), 2);
    int64_t limit = choices.below(extent);
    constraints.push_back(
        choices.pick({index - limit, limit - index, index % 2}));
    areEqualities.push_back(choices.chance(25));
  }
  auto set = IntegerSet::get(counters.size(), 0, constraints, areEqualities);
  bool yields = choices.chance(30);
  auto branch = program.create<affine::AffineIfOp>(
      yields ? TypeRange(element) : TypeRange(), set, counters,
      /*withElseRegion=*/yields || choices.chance(40));
  for (Region &region : branch->getRegions())
    if (!region.empty())
      pool.inside(&region.front(), [&] {
        Value value = compute();
        auto [buffer, map] = chooseAccess();
        if (yields)
          program.create<affine::AffineYieldOp>(value);
        else
          program.create<affine::AffineStoreOp>(value, buffer, map, counters);
      });
  auto [buffer, map] = chooseAccess();
  if (yields)
    program.create<affine::AffineStoreOp>(branch.getResult(0), buffer, map,
                                          counters);
}

void AffineNests::addVectorCopy() {
  auto [source, from] = chooseAccess();
  auto [target, to] = chooseAccess();
  Value lanes = program.create<affine::AffineVectorLoadOp>(
      VectorType::get(2, element), source, from, counters);
  program.create<affine::AffineVectorStoreOp>(combine(pool, lanes), target, to,
                                              counters);
}

affine::AffineForOp AffineNests::openLoop(ValueRange inits) {
  OpBuilder &builder = pool.builder;
  auto constant = [&](int64_t number) {
    return builder.getAffineConstantExpr(number);
  };
  AffineMap lower = builder.getConstantAffineMap(0);
  AffineMap upper = builder.getConstantAffineMap(extent);
  Values lowerOperands, upperOperands;
  int64_t step = 1;
  enum Kind { Plain, Late, Short, Stepped, Hidden, Triangular, Clipped };
  Kind kind =
      choices.chance(percentIrregular)
          ? Kind(choices.between(Late, counters.empty() ? Hidden : Clipped))
          : Plain;
  if (kind == Late)
    lower = builder.getConstantAffineMap(choices.between(1, 2));
  if (kind == Short)
    upper = builder.getConstantAffineMap(choices.below(extent));
  if (kind == Stepped)
    step = choices.between(2, 3);
  if (kind == Hidden) {
    upper = builder.getSymbolIdentityMap();
    upperOperands = {
        program.addOpaque(builder.getIndexType(), choices.between(0, extent))};
  }
  if (kind == Triangular) {
    bool isLower = choices.chance(50);
    (isLower ? lower : upper) = builder.getDimIdentityMap();
    (isLower ? lowerOperands : upperOperands) = {counters.back()};
  }
  if (kind == Clipped) {
    upper = AffineMap::get(1, 0,
                           {builder.getAffineDimExpr(0) + 2, constant(extent)},
                           builder.getContext());
    upperOperands = {counters.back()};
  }
  return program.create<affine::AffineForOp>(lowerOperands, lower,
                                             upperOperands, upper, step, inits);
}

void AffineNests::addReduction() {
  Value start = program.getConstant(element, choices.below(3));
  affine::AffineForOp loop = openLoop(start);
  counters.push_back(loop.getInductionVar());
  pool.inside(loop.getBody(), [&] {
    Value term = compute();
    if (choices.chance(20))
      addStatement();
    program.create<affine::AffineYieldOp>(
        combine(pool, {loop.getRegionIterArgs().front(), term}));
  });
  counters.pop_back();
  auto [buffer, map] = chooseAccess();
  program.create<affine::AffineStoreOp>(loop.getResult(0), buffer, map,
                                        counters);
}

void AffineNests::addParallelSum() {
  using enum arith::AtomicRMWKind;
  auto kind = isa<FloatType>(element) ? choices.pick({addf, maximumf, minimumf})
                                      : choices.pick({addi, maxs, minu, ori});
  auto loop = program.create<affine::AffineParallelOp>(
      TypeRange(element), ArrayRef(kind), ArrayRef(extent));
  counters.push_back(loop.getIVs().front());
  pool.inside(loop.getBody(),
              [&] { program.create<affine::AffineYieldOp>(compute()); });
  counters.pop_back();
  auto [buffer, map] = chooseAccess();
  program.create<affine::AffineStoreOp>(loop.getResult(0), buffer, map,
                                        counters);
}

void AffineNests::addStatement() {
  bool hasRoom = counters.size() < 3;
  if (!counters.empty() && pool.wants("affine.if", 14))
    return addCondition();
  if (hasRoom && choices.chance(14))
    return addReduction();
  if (hasRoom && pool.wants("affine.parallel", 3))
    return addParallelSum();
  if (pool.wants("affine.vector_load", 2) ||
      pool.wants("affine.vector_store", 1))
    return addVectorCopy();
  Value value = compute();
  auto [buffer, map] = chooseAccess();
  lastWritten = buffer;
  if (pool.wants("affine.prefetch", 2))
    program.create<affine::AffinePrefetchOp>(buffer, map, ArrayRef(counters),
                                             true, 3, true);
  program.create<affine::AffineStoreOp>(value, buffer, map, counters);
}

void AffineNests::addLoops(unsigned count) {
  if (count == 0) {
    for (int left = percentIrregular ? choices.pick({1, 1, 2, 3}) : 1; left > 0;
         --left)
      addStatement();
    return;
  }
  affine::AffineForOp loop = openLoop({});
  counters.push_back(loop.getInductionVar());
  pool.inside(loop.getBody(), [&] {
    if (choices.chance(12))
      addStatement();
    addLoops(count - 1);
    if (count > 1 && choices.chance(12))
      addLoops(count - 1);
  });
  counters.pop_back();
}

/// A write that the affine analyses can know only by its effects.
void AffineNests::addOutsideAccess() {
  Value buffer = choices.chance(30) ? choices.pick(buffers) : lastWritten;
  Values at = pool.getIndices(Shape(getShape(buffer).size(), extent));
  Value value = pool.get(element);
  bool isInCall = pool.wants("func.call", 60);
  if (isInCall && choices.chance(65))
    buffer = program.create<memref::CastOp>(
        MemRefType(MemRefType::Builder(cast<MemRefType>(buffer.getType()))
                       .setShape(Shape(at.size(), ShapedType::kDynamic))),
        buffer);
  Operation *write =
      choices.chance(35)
          ? program.create<linalg::FillOp>(value, buffer).getOperation()
          : program.create<memref::StoreOp>(value, buffer, at);
  if (isInCall)
    pool.outlineLater(write);
}

void AffineNests::addNest() {
  if (choices.chance(10))
    addStatement();
  if (lastWritten && choices.chance(30))
    addOutsideAccess();
  addLoops(choices.chance(percentIrregular ? 45 : 10) ? choices.between(1, 3)
                                                      : usualDepth);
}

static void addAffineNests(Pool &pool) {
  AffineNests nests(pool);
  for (int left = pool.choices.pick({1, 2, 2, 3}); left > 0; --left)
    nests.addNest();
}

static AffineExpr chooseExpr(Pool &pool, unsigned depth) {
  Choices &choices = pool.choices;
  if (depth == 0)
    return choices.chance(50) ? pool.builder.getAffineSymbolExpr(0)
                              : pool.builder.getAffineDimExpr(choices.below(2));
  AffineExpr left = chooseExpr(pool, depth - 1);
  AffineExpr right = chooseExpr(pool, choices.below(depth));
  int64_t number = choices.pick({2, 3, 4, 6, 8});
  return choices.pick({left + right, left - right, left + number, left - number,
                       left * number, left * -number, left % number,
                       left.floorDiv(number), left.ceilDiv(number)});
}

/// As the parser would leave it, which simplifies each part once more.
static AffineExpr settle(AffineExpr expr) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return expr;
  // A sum is printed without brackets.
  if (auto right = dyn_cast<AffineBinaryOpExpr>(binary.getRHS());
      right && expr.getKind() == AffineExprKind::Add &&
      right.getKind() == AffineExprKind::Add)
    return settle(binary.getLHS() + right.getLHS() + right.getRHS());
  AffineExpr again = getAffineBinaryOpExpr(
      expr.getKind(), settle(binary.getLHS()), settle(binary.getRHS()));
  return again == expr ? expr : settle(again);
}

static void addIndexMap(Pool &pool) {
  Choices &choices = pool.choices;
  StringRef name = pool.chooseName(
      {"affine.apply", "affine.apply", "affine.min", "affine.max"});
  SmallVector<AffineExpr> results;
  while (results.size() < (name == "affine.apply" ? 1U : 2U))
    results.push_back(settle(chooseExpr(pool, choices.below(4))));
  if (name != "affine.apply" && choices.chance(50))
    results.push_back(pool.builder.getAffineConstantExpr(choices.below(9)));
  Type type = pool.builder.getIndexType();
  Values operands{pool.get(type)};
  operands.push_back(pool.get(type));
  operands.push_back(pool.program.addOpaque(type, choices.between(-4, 9)));
  auto map = AffineMap::get(2, 1, results, type.getContext());
  if (name == "affine.apply")
    pool.add<affine::AffineApplyOp>(map, operands);
  else if (name == "affine.min")
    pool.add<affine::AffineMinOp>(map, operands);
  else
    pool.add<affine::AffineMaxOp>(map, operands);
}

static void addRenumbering(Pool &pool) {
  Choices &choices = pool.choices;
  Shape basis = pool.chooseShape(2, 3);
  SmallVector<OpFoldResult> mixed;
  for (int64_t size : basis)
    mixed.push_back(pool.program.chooseIndexForm(size, 20));
  int64_t total = ShapedType::getNumElements(basis);
  Value linear;
  if (pool.wants("affine.linearize_index", 60)) {
    Values indices = pool.getIndices(basis);
    linear = pool.add<affine::AffineLinearizeIndexOp>(
        indices, ArrayRef(mixed), /*disjoint=*/choices.chance(60));
    pool.noteRange(linear, total);
    if (!pool.wants("affine.delinearize_index", 60))
      return;
    shuffle(choices, mixed);
  } else {
    linear = pool.getIndexBelow(total);
  }
  bool hasOuterBound = choices.chance(60);
  pool.add<affine::AffineDelinearizeIndexOp>(
      linear, ArrayRef(mixed).drop_front(!hasOuterBound), hasOuterBound);
}

static constexpr OpRow affineRows[] = {
    {"affine.for affine.if affine.load affine.store affine.yield "
     "affine.parallel affine.prefetch affine.vector_load affine.vector_store",
     12, addAffineNests},
    {"affine.apply affine.min affine.max", 3, addIndexMap},
    {"affine.linearize_index affine.delinearize_index", 2, addRenumbering},
};

ArrayRef<OpRow> getAffineRows() { return affineRows; }

} // namespace tilefuzz::generators
