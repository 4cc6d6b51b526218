// Loops that read a vector, add to it and write it back in every iteration. The
// plain loop can be hoisted; most variations of it cannot, or only with care.

#include "generators/nests/Nests.h"
#include "generators/program/Loops.h"
#include "generators/program/Scalars.h"
#include "generators/program/Transfers.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

// An iteration adds at most three terms, and there are at most 3 x 5 of them.
constexpr int64_t maxTrips = 5;
constexpr Bound termLimit = 100;
constexpr Bound sumLimit = termLimit * (1 + 3 * 3 * maxTrips);

namespace {
enum class Masking {
  None,
  Equal,
  /// Equal within an iteration, but not from one to the next.
  Varying,
  NarrowWrite,
  NarrowRead,
  ReadOnly,
  WriteOnly,
  /// No mask, but the last lanes lie outside the array.
  OutOfBounds,
};

enum class Trips { Constant, Opaque, ZeroWithBadOffset };
enum class Place { Fixed, Moving, WriteShifted };
enum class View { None, OutsideLoop, InsideLoop };

/// What one iteration has to hand.
struct Iteration {
  Program &program;
  VectorType type;
  Value index;
  /// The whole array, and where in it the accumulator starts.
  Shaped array;
  SmallVector<int64_t> start;
  /// What was read from it, and what is to be written.
  Scalar old, sum;
};
using Extra = void (*)(Iteration &);

class AccumulatorLoop {
public:
  explicit AccumulatorLoop(Chain &chain);
  Shaped build();

private:
  void chooseArrays();
  void chooseMasks();
  Value createPrefixMask(OpFoldResult count);
  Shaped buildLoop(const Shaped &whole, OpFoldResult row);
  Shaped buildIteration(Value index, const Shaped &target,
                        SmallVector<Value> indices);
  Shaped writeBack(Iteration &iteration, const Shaped &target, Transfer write);

  Chain &chain;
  Program &program;
  Choices &choices;
  VectorType type;
  Masking masking;
  Trips trips;
  Place place;
  View view = View::None;
  int64_t tripCount;

  Shaped source, array;
  SmallVector<int64_t> start;
  /// Where the accumulator lies, with room for it to move.
  Slice window;
  Value readMask, writeMask;
};
} // namespace

static void addTerm(Iteration &iteration, Scalar term) {
  Program &program = iteration.program;
  term = narrow(program, term, termLimit);
  if (!isa<VectorType>(term.getType()))
    term = broadcast(program, term, iteration.type);
  iteration.sum = add(program, iteration.sum, term);
}

// The ways in which lanes mix. Masked-off lanes then reach live ones.

static void doNothing(Iteration &) {}

static void rotateLanes(Iteration &iteration) {
  auto order = llvm::to_vector(llvm::seq(iteration.type.getDimSize(0)));
  std::rotate(order.begin(), order.begin() + 1, order.end());
  Value &sum = iteration.sum.value;
  sum = iteration.program.create<vector::ShuffleOp>(sum, sum, order);
}

static void addLastLane(Iteration &iteration) {
  auto last = llvm::map_to_vector(iteration.type.getShape(),
                                  [](int64_t size) { return size - 1; });
  addTerm(iteration, {iteration.program.create<vector::ExtractOp>(
                          iteration.old.value, last),
                      iteration.old.bound});
}

static void addAllLanes(Iteration &iteration) {
  Value total = iteration.program.create<vector::ReductionOp>(
      vector::CombiningKind::ADD, iteration.old.value);
  addTerm(iteration,
          {total, iteration.old.bound * iteration.type.getNumElements()});
}

/// Shows every lane of what was read, in an output of its own.
static void traceLanes(Iteration &iteration) {
  Program &program = iteration.program;
  Dims dims{{maxTrips}};
  for (int64_t size : iteration.type.getShape())
    dims.push_back({size});
  Transfer row{SmallVector<Value>(dims.size(), program.getIndex(0))};
  row.indices[0] = iteration.index;
  Scalar shown = program.choices.pick({iteration.old, iteration.sum});
  writeVector(program, shown,
              program.addArgument(dims, iteration.type.getElementType(), 9),
              row);
}

static bool carriesBuffer(const Iteration &iteration) {
  return iteration.program.isOnBuffers();
}

static bool isFlat(const Iteration &iteration) {
  return iteration.type.getRank() == 1;
}

static constexpr Row<Iteration, Extra> laneUses[] = {
    {nullptr, 48, doNothing},       {nullptr, 22, rotateLanes},
    {nullptr, 10, addLastLane},     {isFlat, 12, addAllLanes},
    {carriesBuffer, 8, traceLanes},
};

// Other accesses to the accumulator's array.

/// Mostly the place of the accumulator's first lane.
static SmallVector<Value> chooseNearby(Iteration &iteration) {
  Program &program = iteration.program;
  if (program.choices.chance(25))
    return choosePosition(program, iteration.array.dims);
  return llvm::map_to_vector(
      iteration.start, [&](int64_t index) { return program.getIndex(index); });
}

static Shaped chooseName(Iteration &iteration) {
  if (carriesBuffer(iteration) && iteration.program.choices.chance(60))
    return chooseAlias(iteration.program, iteration.array);
  return iteration.array;
}

static void loadElement(Iteration &iteration) {
  Shaped name = chooseName(iteration);
  addTerm(iteration,
          readElement(iteration.program, name, chooseNearby(iteration)));
}

static void loadLanes(Iteration &iteration) {
  Shaped name = chooseName(iteration);
  Transfer transfer{chooseNearby(iteration)};
  transfer.inBounds = false;
  addTerm(iteration,
          readVector(iteration.program, name, iteration.type, transfer));
}

static void storeElement(Iteration &iteration) {
  Program &program = iteration.program;
  Shaped name = chooseName(iteration);
  Scalar value = chooseScalar(program, name.getElementType(), termLimit);
  writeElement(program, value, name, chooseNearby(iteration));
}

static void copyOntoItself(Iteration &iteration) {
  Shaped name = chooseName(iteration);
  iteration.program.create<memref::CopyOp>(name.value, iteration.array.value);
}

/// Looks like a self copy, and seldom is one.
static void copyElement(Iteration &iteration) {
  Program &program = iteration.program;
  SmallVector<Value> views;
  for (int count = 0; count < 2; ++count) {
    Slice slice;
    for (Value index : count ? chooseNearby(iteration)
                             : choosePosition(program, iteration.array.dims))
      slice.push_back({index, {1}});
    views.push_back(extractSlice(program, iteration.array, slice).value);
  }
  program.create<memref::CopyOp>(views[0], views[1]);
}

static constexpr Row<Iteration, Extra> accessesBeforeWrite[] = {
    {nullptr, 76, doNothing},
    {nullptr, 15, loadElement},
    {nullptr, 9, loadLanes},
};

static constexpr Row<Iteration, Extra> accessesAfterWrite[] = {
    {nullptr, 72, doNothing},
    {carriesBuffer, 10, storeElement},
    {carriesBuffer, 12, copyOntoItself},
    {carriesBuffer, 14, copyElement},
};

static VectorType chooseVectorType(Chain &chain) {
  SmallVector<int64_t> shape{chain.choices.pick({4, 2, 8, 3, 16})};
  if (chain.choices.chance(20))
    shape = {chain.choices.between(2, 4), std::min<int64_t>(shape[0], 4)};
  Type element = chain.getElementType();
  // The sum of all lanes must be exact as well.
  if (getExactLimit(element) < 16 * sumLimit)
    element = chain.program.builder.getF32Type();
  return VectorType::get(shape, element);
}

AccumulatorLoop::AccumulatorLoop(Chain &chain)
    : chain(chain), program(chain.program), choices(chain.choices),
      type(chooseVectorType(chain)) {
  masking = chooseWeighted<Masking>(choices, {{32, Masking::None},
                                              {32, Masking::Equal},
                                              {5, Masking::Varying},
                                              {12, Masking::NarrowWrite},
                                              {7, Masking::NarrowRead},
                                              {3, Masking::ReadOnly},
                                              {3, Masking::WriteOnly},
                                              {6, Masking::OutOfBounds}});
  trips = chooseWeighted<Trips>(choices, {{62, Trips::Constant},
                                          {22, Trips::Opaque},
                                          {16, Trips::ZeroWithBadOffset}});
  place = chooseWeighted<Place>(
      choices,
      {{88, Place::Fixed}, {6, Place::Moving}, {6, Place::WriteShifted}});
  tripCount = choices.between(2, maxTrips);
  // A view must lie within its array, wherever it is reached.
  if (masking != Masking::OutOfBounds)
    view = chooseWeighted<View>(
        choices,
        {{6, View::None},
         {trips == Trips::ZeroWithBadOffset ? 0u : 3u, View::OutsideLoop},
         {2, View::InsideLoop}});
}

void AccumulatorLoop::chooseArrays() {
  Dims sourceDims{{tripCount, program.has(Feature::DynamicShapes)}};
  Dims dims;
  if (choices.chance(40)) {
    dims.push_back({choices.between(2, 3)});
    start.push_back(choices.below(dims[0].size));
    window.push_back({program.builder.getIndexAttr(start[0]), {1}});
    window[0].dropped = choices.chance(50);
  }
  for (auto [index, lanes] : llvm::enumerate(type.getShape())) {
    bool last = int64_t(index) + 1 == type.getRank();
    int64_t room = lanes + (last && place != Place::Fixed ? tripCount : 0);
    sourceDims.push_back({lanes});
    start.push_back(choices.below(3));
    int64_t rest =
        last && masking == Masking::OutOfBounds ? -1 : choices.between(0, 2);
    dims.push_back(
        {start.back() + room + rest, program.has(Feature::DynamicShapes)});
    window.push_back({program.chooseIndexForm(start.back(), 20), {room}});
  }
  if (trips == Trips::ZeroWithBadOffset)
    window.back().offset = program.addOpaque(
        program.builder.getIndexType(), dims.back().size + choices.below(4));

  Type element = type.getElementType();
  source = chain.supplyInput(sourceDims, element, termLimit);
  program.noteRead(source);
  array = choices.chance(20) ? chain.produce(dims, element, termLimit)
                             : program.addArgument(dims, element, termLimit);
  program.raiseBound(array, sumLimit);
}

/// Masks the first dimension, which is the one that rotates.
Value AccumulatorLoop::createPrefixMask(OpFoldResult count) {
  SmallVector<OpFoldResult> counts =
      getAsIndexOpFoldResult(type.getContext(), type.getShape());
  counts[0] = count;
  return createMask(program, type, counts);
}

void AccumulatorLoop::chooseMasks() {
  int64_t narrowCount = choices.between(1, type.getDimSize(0) - 1);
  auto createNarrow = [&] {
    return createPrefixMask(program.chooseIndexForm(narrowCount, 40));
  };
  switch (masking) {
  case Masking::Equal:
    readMask = writeMask = createNarrow();
    return;
  case Masking::NarrowWrite:
  case Masking::NarrowRead:
    readMask = createPrefixMask(program.chooseIndexForm(
        choices.between(narrowCount + 1, type.getDimSize(0)), 40));
    [[fallthrough]];
  case Masking::WriteOnly:
  case Masking::ReadOnly:
    writeMask = createNarrow();
    if (masking == Masking::NarrowRead || masking == Masking::ReadOnly)
      std::swap(readMask, writeMask);
    return;
  default:
    return;
  }
}

static Value addIndices(Program &program, Value first, Value second) {
  return program.create<arith::AddIOp>(first, second);
}

Shaped AccumulatorLoop::writeBack(Iteration &iteration, const Shaped &target,
                                  Transfer write) {
  if (place == Place::WriteShifted)
    write.indices.back() =
        addIndices(program, write.indices.back(), program.getIndex(1));
  if (!program.isOnBuffers() || !choices.chance(6))
    return writeVector(program, iteration.sum, target, write);
  buildIf(program, differsFrom(program, iteration.index, 1),
          [&] { writeVector(program, iteration.sum, target, write); });
  return target;
}

Shaped AccumulatorLoop::buildIteration(Value index, const Shaped &target,
                                       SmallVector<Value> indices) {
  if (place == Place::Moving)
    indices.back() = addIndices(program, indices.back(), index);
  if (masking == Masking::Varying)
    readMask = writeMask =
        createPrefixMask(addIndices(program, index, program.getIndex(1)));
  Transfer read{indices, readMask, choices.chance(35),
                masking != Masking::OutOfBounds};
  Transfer write = read;
  write.mask = writeMask;

  Transfer row{SmallVector<Value>(source.getRank(), program.getIndex(0))};
  row.indices[0] = index;
  Scalar term = readVector(program, source, type, row);
  Iteration iteration{program, type, index, array, start};
  if (!program.isOnBuffers() && view == View::None)
    iteration.array = target;
  iteration.old =
      readVector(program, target, type, read, choices.pick({0, 11, -13}));
  iteration.sum = add(program, iteration.old, term);
  chooseRow(choices, laneUses, iteration)(iteration);
  chooseRow(choices, accessesBeforeWrite, iteration)(iteration);
  Shaped updated = writeBack(iteration, target, write);
  chooseRow(choices, accessesAfterWrite, iteration)(iteration);
  return updated;
}

Shaped AccumulatorLoop::buildLoop(const Shaped &whole, OpFoldResult row) {
  if (row)
    window[0].offset = row;
  int64_t count = trips == Trips::ZeroWithBadOffset ? 0 : tripCount;
  LoopRange range = countTo(
      program,
      program.chooseIndexForm(count, trips == Trips::Constant ? 0 : 100));
  auto iterate = [&](Value index, const Shaped &target) {
    SmallVector<Value> indices(target.getRank(), program.getIndex(0));
    if (view == View::None)
      for (auto [offset, span] : llvm::zip_equal(indices, window))
        offset = program.materialize(span.offset);
    return buildIteration(index, target, indices);
  };

  if (view == View::None)
    return buildFor(program, range, whole, iterate);
  if (view == View::OutsideLoop) {
    Shaped part = extractSlice(program, whole, window);
    return applyUpdate(
        program, {buildFor(program, range, part, iterate), window}, whole);
  }
  return generators::buildLoop(
      program, LoopKind::For, range, whole,
      [&](ValueRange indices, const Shaped &carried) {
        return Update{
            iterate(indices[0], extractSlice(program, carried, window)),
            window};
      });
}

Shaped AccumulatorLoop::build() {
  chooseArrays();
  chooseMasks();
  if (array.getRank() == type.getRank() || !choices.chance(50))
    return buildLoop(array, nullptr);
  return buildFor(program, countTo(program, program.getExtent(array.dims[0])),
                  array, [&](Value row, const Shaped &carried) {
                    return buildLoop(carried, row);
                  });
}

Shaped appendAccumulatorLoop(Chain &chain) {
  return AccumulatorLoop(chain).build();
}

} // namespace tilefuzz::generators
