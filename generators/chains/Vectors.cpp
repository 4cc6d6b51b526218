// Runs of transfers of one vector type: whole or partial, masked or not, and
// often at the place of the one before, so that folds and forwarding apply.

#include "generators/chains/Links.h"
#include "generators/program/Scalars.h"
#include "generators/program/Transfers.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

/// The sum of so many lanes can be exact in every type.
constexpr int64_t maxLanes = 64;

static VectorType getVectorType(const Scalar &x) {
  return cast<VectorType>(x.getType());
}

static Value chooseMask(Program &program, VectorType type) {
  Choices &choices = program.choices;
  unsigned percentOpaque = choices.chance(50) ? 70 : 0;
  SmallVector<OpFoldResult> counts;
  for (int64_t lanes : type.getShape()) {
    int64_t count = choices.chance(4) ? 0 : lanes - choices.below(lanes);
    counts.push_back(program.chooseIndexForm(count, percentOpaque));
  }
  return createMask(program, type, counts);
}

static void chooseMasking(Program &program, VectorType type,
                          Transfer &transfer) {
  transfer.mask = nullptr;
  if (!program.choices.chance(45))
    return;
  transfer.mask = chooseMask(
      program, vector::inferTransferOpMaskType(type, transfer.permutation));
  // On tensors, such a write cannot be bufferized unless it is in place.
  transfer.masksRegion = program.choices.chance(program.isOnBuffers() ? 30 : 8);
}

static Transfer choosePlace(Program &program, ArrayRef<Dim> dims,
                            VectorType type) {
  Choices &choices = program.choices;
  Indexing order = getIdentity(dims.size());
  if (choices.chance(25))
    shuffle(choices, order);
  ArrayRef<unsigned> along = ArrayRef(order).take_back(type.getRank());

  Transfer transfer;
  transfer.permutation = AffineMap::getMultiDimMapWithTargets(
      dims.size(), along, type.getContext());
  bool shifts = choices.chance(45);
  SmallVector<int64_t> offsets;
  for (const Dim &dim : dims) {
    offsets.push_back(shifts ? choices.below(dim.size) : 0);
    transfer.indices.push_back(
        program.materialize(program.chooseIndexForm(offsets.back(), 10)));
  }
  transfer.inBounds = !choices.chance(15);
  for (auto [position, lanes] : llvm::zip_equal(along, type.getShape()))
    transfer.inBounds &= offsets[position] + lanes <= dims[position].size;
  chooseMasking(program, type, transfer);
  return transfer;
}

static Transfer chooseNextPlace(Program &program, ArrayRef<Dim> dims,
                                VectorType type, Transfer last) {
  if (program.choices.chance(40))
    return choosePlace(program, dims, type);
  if (program.choices.chance(30))
    chooseMasking(program, type, last);
  return last;
}

// Ops on a vector. Each gives a vector of the same type.

static Scalar keep(Program &, Scalar x) { return x; }

static Scalar transposeAndReshape(Program &program, Scalar x) {
  auto order = llvm::to_vector(llvm::seq(getVectorType(x).getRank()));
  shuffle(program.choices, order);
  Value transposed = program.create<vector::TransposeOp>(x.value, order);
  return {program.create<vector::ShapeCastOp>(x.getType(), transposed),
          x.bound};
}

static Scalar moveBlock(Program &program, Scalar x) {
  SmallVector<int64_t> from, to, sizes;
  for (int64_t lanes : getVectorType(x).getShape()) {
    sizes.push_back(program.choices.between(1, lanes));
    from.push_back(program.choices.between(0, lanes - sizes.back()));
    to.push_back(program.choices.between(0, lanes - sizes.back()));
  }
  SmallVector<int64_t> strides(sizes.size(), 1);
  Value block = program.create<vector::ExtractStridedSliceOp>(x.value, from,
                                                              sizes, strides);
  return {
      program.create<vector::InsertStridedSliceOp>(block, x.value, to, strides),
      x.bound};
}

static Scalar spreadPart(Program &program, Scalar x) {
  VectorType type = getVectorType(x);
  SmallVector<int64_t> from, to;
  for (int64_t lanes :
       type.getShape().take_front(program.choices.between(1, type.getRank()))) {
    from.push_back(program.choices.below(lanes));
    to.push_back(program.choices.below(lanes));
  }
  Value part = program.create<vector::ExtractOp>(x.value, from);
  if (program.choices.chance(50))
    return broadcast(program, {part, x.bound}, type);
  return {program.create<vector::InsertOp>(part, x.value, to), x.bound};
}

static Scalar selectByMask(Program &program, Scalar x) {
  Value mask = chooseMask(program, getVectorType(x));
  return {
      program.create<arith::SelectOp>(mask, x.value, negate(program, x).value),
      x.bound};
}

static vector::CombiningKind chooseKind(Choices &choices, Type element) {
  using enum vector::CombiningKind;
  if (isa<FloatType>(element))
    return choices.pick({ADD, MAXIMUMF, MINIMUMF, MAXNUMF, MINNUMF});
  return choices.pick({ADD, MAXSI, MINSI, MAXUI, MINUI});
}

static Scalar reduceAndSpread(Program &program, Scalar x) {
  Choices &choices = program.choices;
  VectorType type = getVectorType(x);
  Type element = type.getElementType();
  x = narrow(program, x, getTermLimit(element, type.getNumElements()));
  SmallVector<bool> reduced;
  SmallVector<int64_t> kept, spread;
  int64_t certain = choices.below(type.getRank());
  for (auto [position, lanes] : llvm::enumerate(type.getShape())) {
    reduced.push_back(int64_t(position) == certain || choices.chance(25));
    spread.push_back(reduced.back() ? 1 : lanes);
    if (!reduced.back())
      kept.push_back(lanes);
  }
  Value start = program.getConstant(
      kept.empty() ? element : VectorType::get(kept, element),
      choices.pick({1, -9, 9}));
  Value mask = choices.chance(50) ? chooseMask(program, type) : Value();
  Operation *op = program.create<vector::MultiDimReductionOp>(
      x.value, start, reduced, chooseKind(choices, element));
  Value total = vector::maskOperation(program.builder, op, mask)->getResult(0);
  if (!kept.empty())
    total = program.create<vector::ShapeCastOp>(
        VectorType::get(spread, element), total);
  return broadcast(program, {total, 9 + x.bound * type.getNumElements()}, type);
}

static Scalar chooseVectorOps(Program &program, Scalar x) {
  for (unsigned count = 0; count < 3; ++count) {
    auto op = chooseWeighted<Scalar (*)(Program &, Scalar)>(
        program.choices, {{14, keep},
                          {3, negate},
                          {2, transposeAndReshape},
                          {2, moveBlock},
                          {2, spreadPart},
                          {1, selectByMask},
                          {3, reduceAndSpread}});
    if (op == keep)
      break;
    x = op(program, x);
  }
  return x;
}

static VectorType chooseVectorType(Choices &choices, const Shaped &array) {
  SmallVector<int64_t> shape = getSizes(array.dims);
  if (countElements(array.dims) > maxLanes || choices.chance(50)) {
    shape.resize(choices.between(1, array.getRank()));
    for (int64_t &lanes : shape)
      lanes = choices.pick({2, 4, 3, 1});
  }
  return VectorType::get(shape, array.getElementType());
}

Shaped appendTransfers(Chain &chain) {
  Program &program = chain.program;
  Choices &choices = chain.choices;
  Shaped source = chain.takeCurrent(1, maxRank);
  Type element = source.getElementType();
  VectorType type = chooseVectorType(choices, source);
  Shaped target =
      chain.supplyAccumulator(source.dims, element, getExactLimit(element));
  program.noteRead(source);

  Transfer place = choosePlace(program, source.dims, type);
  for (unsigned count = 1;; ++count) {
    Scalar vector =
        readVector(program, source, type, place, choices.pick({0, 11, -13}));
    vector = chooseVectorOps(program, vector);
    place = chooseNextPlace(program, source.dims, type, place);
    target = writeVector(program, vector, target, place);
    if (count == 3 || !choices.chance(45))
      return target;
    if (choices.chance(60))
      source = target;
    place = chooseNextPlace(program, source.dims, type, place);
  }
}

} // namespace tilefuzz::generators
