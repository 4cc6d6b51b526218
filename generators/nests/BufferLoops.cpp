// Loops whose allocations must not simply be hoisted: buffers that outlive an
// iteration, and the copies that bufferization makes for out-of-place writes.

#include "generators/nests/Nests.h"
#include "generators/program/Loops.h"
#include "generators/program/Scalars.h"
#include "generators/program/Transfers.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace tilefuzz::generators {

constexpr int64_t maxBufferTrips = 4;

/// The current array, with room for it to be added up in every iteration.
static Shaped takeSummand(Chain &chain) {
  Shaped input = chain.takeCurrent(1, maxRank);
  chain.program.noteRead(input);
  return chain.narrowArray(
      input, getTermLimit(input.getElementType(), maxBufferTrips + 1));
}

namespace {
/// One iteration of a loop that carries a buffer.
struct BufferIteration {
  /// A new buffer with the sum of the carried one and the input.
  Shaped computeNext() const {
    Shaped next = program.createEmpty(input.dims, input.getElementType());
    return buildSum(program, {previous, input}, next);
  }

  Program &program;
  const Shaped &input;
  Shaped previous;
  Value index;
};
} // namespace

// Each of these returns the buffer that is carried on, and frees the others.

static Value replaceAlways(const BufferIteration &iteration) {
  Shaped next = iteration.computeNext();
  iteration.program.create<memref::DeallocOp>(iteration.previous.value);
  return next.value;
}

static Value replaceBySelection(const BufferIteration &iteration) {
  Program &program = iteration.program;
  Value previous = iteration.previous.value;
  Value next = iteration.computeNext().value;
  Value replaces = differsFrom(program, iteration.index, 1);
  Value dropped = program.create<arith::SelectOp>(replaces, previous, next);
  program.create<memref::DeallocOp>(dropped);
  return program.create<arith::SelectOp>(replaces, next, previous);
}

/// `replace` gives the buffer in most iterations, and `keep` in the others.
static Value branch(const BufferIteration &iteration,
                    function_ref<Value()> replace, function_ref<Value()> keep) {
  Program &program = iteration.program;
  Value replaces = differsFrom(program, iteration.index, 1);
  auto branch = program.create<scf::IfOp>(iteration.previous.value.getType(),
                                          replaces, /*withElseRegion=*/true);
  OpBuilder::InsertionGuard guard(program.builder);
  program.builder.setInsertionPointToStart(branch.thenBlock());
  program.create<scf::YieldOp>(replace());
  program.builder.setInsertionPointToStart(branch.elseBlock());
  program.create<scf::YieldOp>(keep());
  return branch.getResult(0);
}

static Value replaceInBranch(const BufferIteration &iteration) {
  return branch(
      iteration, [&] { return replaceAlways(iteration); },
      [&] { return iteration.previous.value; });
}

/// The new buffer has a free of its own, but on one path it lives on instead.
static Value freeInBranch(const BufferIteration &iteration) {
  Value previous = iteration.previous.value;
  Value next = iteration.computeNext().value;
  auto keep = [&](Value kept, Value dropped) {
    iteration.program.create<memref::DeallocOp>(dropped);
    return kept;
  };
  return branch(
      iteration, [&] { return keep(next, previous); },
      [&] { return keep(previous, next); });
}

/// The new buffer leaves the region that allocates it, but not the iteration.
static Value escapeFromBranch(const BufferIteration &iteration) {
  auto compute = [&] { return iteration.computeNext().value; };
  Value next = branch(iteration, compute, compute);
  iteration.program.create<memref::CopyOp>(next, iteration.previous.value);
  iteration.program.create<memref::DeallocOp>(next);
  return iteration.previous.value;
}

Shaped appendCarriedBuffers(Chain &chain) {
  Program &program = chain.program;
  Shaped input = takeSummand(chain);
  Type type = input.getElementType();
  Shaped start = chain.supplyInput(input.dims, type, getStartLimit(type));
  Shaped carried =
      buildNegation(program, start, program.createEmpty(input.dims, type));
  program.noteFreed(carried);

  int64_t trips = chain.choices.pick<int64_t>({2, 3, maxBufferTrips, 3, 1, 0});
  Value end = program.materialize(program.chooseIndexForm(trips, 30));
  auto loop = program.create<scf::ForOp>(program.getIndex(0), end,
                                         program.getIndex(1), carried.value);
  program.builder.setInsertionPointToStart(loop.getBody());
  carried.value = loop.getRegionIterArg(0);
  auto step =
      chain.choices.pick({replaceAlways, replaceBySelection, replaceInBranch,
                          freeInBranch, escapeFromBranch});
  program.create<scf::YieldOp>(
      step({program, input, carried, loop.getInductionVar()}));
  program.builder.setInsertionPointAfter(loop);

  carried.value = loop.getResult(0);
  program.raiseBound(carried, program.getBound(carried) +
                                  trips * program.getBound(input));
  Shaped result =
      buildNegation(program, carried, chain.supplyOutput(input.dims, type));
  program.create<memref::DeallocOp>(carried.value);
  return result;
}

// Each of these changes a part of `tensor` that `index` selects, on the last
// dimension.

static SmallVector<Value> choosePositionAt(Program &program,
                                           const Shaped &tensor, Value index) {
  SmallVector<Value> position = choosePosition(program, tensor.dims);
  position.back() = index;
  return position;
}

static Shaped overwriteElement(Program &program, const Shaped &tensor,
                               Value index, Scalar value) {
  return writeElement(program, value, tensor,
                      choosePositionAt(program, tensor, index));
}

static Shaped overwriteLanes(Program &program, const Shaped &tensor,
                             Value index, Scalar value) {
  auto type = VectorType::get(program.choices.between(2, 4), value.getType());
  Transfer transfer{choosePositionAt(program, tensor, index)};
  transfer.inBounds = false;
  return writeVector(program, broadcast(program, value, type), tensor,
                     transfer);
}

static Shaped overwriteColumn(Program &program, const Shaped &tensor,
                              Value index, Scalar value) {
  Slice column = getWholeSlice(program, tensor.dims);
  column.back() = {index, {1}};
  Shaped filled =
      buildFill(program, value, extractSlice(program, tensor, column));
  return insertSlice(program, filled, tensor, column);
}

Shaped appendOutOfPlaceWrites(Chain &chain) {
  Program &program = chain.program;
  Shaped input = takeSummand(chain);
  Type type = input.getElementType();
  Scalar value =
      chooseScalar(program, type, getTermLimit(type, maxBufferTrips));
  Shaped sum = chain.supplyAccumulator(input.dims, type, getStartLimit(type));
  int64_t trips = std::min(input.dims.back().size, maxBufferTrips);
  Bound bound = program.getBound(sum) +
                trips * std::max(program.getBound(input), value.bound);

  auto overwrite =
      chain.choices.pick({overwriteElement, overwriteLanes, overwriteColumn});
  LoopRange range = countTo(program, program.chooseIndexForm(trips, 25));
  sum = buildFor(program, range, sum, [&](Value index, const Shaped &carried) {
    Shaped changed = overwrite(program, input, index, value);
    return buildSum(program, {changed, carried}, carried);
  });
  program.raiseBound(sum, bound);
  return sum;
}

} // namespace tilefuzz::generators
