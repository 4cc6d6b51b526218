// Every structured linalg op, from its indexing maps and its region.
//
// Where the order cannot matter, the body runs on many points at once: its
// scalars become rows of lanes, one lane for each point of the loops that index
// every output. The other loops run in order around it.

#include "oracle/interpreter/Decoder.h"
#include "oracle/interpreter/IndexMap.h"
#include "oracle/interpreter/Tally.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/ADT/SmallBitVector.h"

namespace tilefuzz::interp {

/// Enough to hide the cost of an op, and few enough to stay in the cache.
constexpr int64_t maxLanes = 256;

namespace {

struct Operand {
  Use use;
  IndexMap map;
  /// For each dimension, the loop that alone indexes it, if one does.
  SmallVector<std::optional<unsigned>, 4> loops;
  bool isShaped;
  /// Its argument of the body, if the body reads that.
  std::optional<Slot> argument;
  /// For an output: what the body yields, and where a tensor's result goes.
  std::optional<Slot> yielded;
  std::optional<Slot> result;
  /// For an output that is a sum or a product of floats, with its terms.
  std::optional<Reordering> reordering;
  SmallVector<Slot, 1> terms;
};

/// By the position of the first lane: that of each lane, with its tally.
using Tallies = DenseMap<int64_t, SmallVector<std::pair<int64_t, Tally>, 0>>;

/// An operand during one execution.
struct Stream {
  const Operand *operand;
  const Datum *datum;
  /// The operand as a view with one dimension for each loop, if its map is
  /// linear.
  Datum overLoops;
  /// The position of each lane, when the other loops are at zero.
  SmallVector<int64_t, 32> positions;
  /// For a reordered output.
  mutable Tallies tallies;
};

using Streams = SmallVector<Stream, 4>;

class StructuredOp {
public:
  StructuredOp(linalg::LinalgOp op, Decoder &d);
  LogicalResult operator()(Machine &m) const;

private:
  LogicalResult inferRanges(Machine &m, Dims &ranges) const;
  LogicalResult runPoint(Machine &m, const Streams &streams,
                         ArrayRef<int64_t> point) const;
  bool isOrderFree(const Streams &streams) const;
  LogicalResult runInLanes(Machine &m, Streams &streams,
                           ArrayRef<int64_t> ranges) const;
  LogicalResult runLanes(Machine &m, const Streams &streams,
                         ArrayRef<int64_t> point) const;

  SmallVector<Operand, 0> operands;
  const Body *body;
  /// The linalg.index ops, which this op sets: each one's result and loop.
  SmallVector<std::pair<Slot, unsigned>> indices;
  /// The loops whose points write distinct elements of every output.
  llvm::SmallBitVector isLaneLoop;
  /// Whether the maps are linear, and the body can run on rows of lanes.
  bool canRunInLanes;
};

} // namespace

static bool isLanewise(Operation &op) {
  auto isScalar = [](Type type) { return type.isIntOrIndexOrFloat(); };
  if (!llvm::all_of(op.getOperandTypes(), isScalar) ||
      !llvm::all_of(op.getResultTypes(), isScalar))
    return false;
  return op.hasTrait<OpTrait::Elementwise>() ||
         op.hasTrait<OpTrait::ConstantLike>() ||
         isa<linalg::IndexOp, linalg::YieldOp>(op);
}

StructuredOp::StructuredOp(linalg::LinalgOp op, Decoder &d)
    : body(d.body(op->getRegion(0))), isLaneLoop(op.getNumLoops(), true),
      canRunInLanes(llvm::all_of(*op.getBlock(), isLanewise)) {
  op.getBlock()->walk([&](linalg::IndexOp index) {
    if (index->getParentOfType<linalg::LinalgOp>() == op)
      indices.emplace_back(d.slot(index), index.getDim());
  });
  const Use *yielded = body->getYielded().begin();
  for (auto [value, map] :
       llvm::zip_equal(op->getOpOperands(), op.getIndexingMapsArray())) {
    Operand operand{d.use(value.get()), IndexMap(map)};
    operand.isShaped = isa<TensorType, BaseMemRefType>(value.get().getType());
    canRunInLanes &= operand.map.isLinear();
    llvm::SmallBitVector indexesAlone(op.getNumLoops());
    for (AffineExpr index : map.getResults()) {
      operand.loops.emplace_back();
      if (auto loop = dyn_cast<AffineDimExpr>(index))
        indexesAlone.set(operand.loops.back().emplace(loop.getPosition()));
    }
    if (op.payloadUsesValueFromOperand(&value))
      operand.argument = d.slot(op.getMatchingBlockArgument(&value));
    if (op.isDpsInit(&value)) {
      operand.yielded = (yielded++)->slot;
      isLaneLoop &= indexesAlone;
      if (op.getNumReductionLoops() > 0 && operand.argument)
        if (auto found =
                Accumulation::find(op.getMatchingBlockArgument(&value),
                                   op.getMatchingYieldValue(&value)->get())) {
          operand.reordering = found->reordering;
          for (Value term : found->terms)
            operand.terms.push_back(d.slot(term));
        }
      if (isa<TensorType>(value.get().getType()))
        operand.result = d.slot(op.getTiedOpResult(&value));
    }
    operands.push_back(std::move(operand));
  }
}

LogicalResult StructuredOp::inferRanges(Machine &m, Dims &ranges) const {
  ranges.assign(isLaneLoop.size(), -1);
  for (auto [number, operand] : llvm::enumerate(operands)) {
    if (!operand.isShaped)
      continue;
    const Dims &sizes = m[operand.use.slot].sizes;
    for (auto [loop, size] : llvm::zip_equal(operand.loops, sizes)) {
      if (!loop)
        continue;
      if (ranges[*loop] >= 0 && ranges[*loop] != size)
        return m.fail(Status::MemoryError, "shape-mismatch",
                      "operand " + Twine(number) + " has sizes " +
                          formatDims(sizes) + ", but loop " + Twine(*loop) +
                          " has " + Twine(ranges[*loop]) + " iterations");
      ranges[*loop] = size;
    }
  }
  if (llvm::is_contained(ranges, -1))
    return refuse("loops that no operand gives a size")(m);
  return success();
}

/// Notes what the body has just combined into the elements at `positions` plus
/// `shift`, which still have their old values.
static void tallyTerms(Machine &m, const Stream &stream,
                       ArrayRef<int64_t> positions, int64_t shift) {
  const std::optional<Reordering> &reordering = stream.operand->reordering;
  if (!reordering || !m.options.tracksFreedom)
    return;
  // Lanes come back as a whole, so the first stands for them all.
  auto [entry, isNew] = stream.tallies.try_emplace(positions.front() + shift);
  SmallVector<std::pair<int64_t, Tally>, 0> &tallies = entry->second;
  if (isNew)
    for (int64_t position : positions)
      tallies.emplace_back(position + shift, Tally())
          .second.add(*reordering,
                      stream.datum->storage->lanes.get(position + shift));
  for (Slot slot : stream.operand->terms) {
    Lanes terms = m[slot].getLanes();
    size_t stride = m[slot].storage ? 1 : 0;
    for (size_t lane = 0; lane < tallies.size(); ++lane)
      tallies[lane].second.add(*reordering, terms.get(lane * stride));
  }
}

static void settleTallies(const Streams &streams) {
  for (const Stream &stream : streams) {
    for (const auto &tallies : llvm::make_second_range(stream.tallies))
      for (const auto &[position, tally] : tallies)
        tally.settle(*stream.operand->reordering,
                     stream.datum->storage->lanes.slice(position, 1));
    stream.tallies.clear();
  }
}

/// Checks an access to the element of `stream` at `point`, and gives its lane.
static FailureOr<Lanes> accessPoint(Machine &m, const Stream &stream,
                                    ArrayRef<int64_t> point, Access access) {
  Dims at;
  if (failed(stream.operand->map.evaluate(m, point, at)))
    return failure();
  FailureOr<int64_t> position = m.locate(*stream.datum, at, access);
  if (failed(position) ||
      failed(m.touch(*stream.datum->storage, {*position}, access)))
    return failure();
  return stream.datum->storage->lanes.slice(*position, 1);
}

LogicalResult StructuredOp::runPoint(Machine &m, const Streams &streams,
                                     ArrayRef<int64_t> point) const {
  for (auto [slot, loop] : indices)
    m[slot].setInteger(point[loop]);
  for (const Stream &stream : streams) {
    if (!stream.operand->argument)
      continue;
    FailureOr<Lanes> lane = accessPoint(m, stream, point, Access::Read);
    if (failed(lane))
      return failure();
    m[*stream.operand->argument].setScalar(lane->get(0));
  }
  if (!m.run(*body))
    return failure();
  for (const Stream &stream : streams) {
    if (!stream.operand->yielded)
      continue;
    FailureOr<Lanes> lane = accessPoint(m, stream, point, Access::Write);
    if (failed(lane))
      return failure();
    tallyTerms(m, stream, lane->words - stream.datum->storage->lanes.words, 0);
    lane->set(0, m[*stream.operand->yielded].scalar);
  }
  return success();
}

/// Sets `overLoops`, and checks that the map stays within the operand.
static LogicalResult spreadOverLoops(Machine &m, Stream &stream,
                                     ArrayRef<int64_t> ranges) {
  const Datum &datum = *stream.datum;
  const IndexMap &map = stream.operand->map;
  Dims point(ranges.size(), 0);
  Dims origin, moved;
  (void)map.evaluate(m, point, origin);
  Datum &view = stream.overLoops = {{}, datum.storage};
  view.offset = datum.offset + dot(origin, datum.strides);
  Dims low = origin;
  Dims high = origin;
  for (auto [loop, range] : llvm::enumerate(ranges)) {
    point[loop] = 1;
    (void)map.evaluate(m, point, moved);
    point[loop] = 0;
    for (size_t dim = 0; dim < origin.size(); ++dim) {
      moved[dim] -= origin[dim];
      int64_t &end = moved[dim] < 0 ? low[dim] : high[dim];
      end = std::clamp<__int128>(end + __int128(moved[dim]) * (range - 1),
                                 INT64_MIN, INT64_MAX);
    }
    view.strides.push_back(dot(moved, datum.strides));
    // A loop that does not move the operand adds nothing to what it touches.
    view.sizes.push_back(view.strides.back() == 0 ? 1 : range);
  }
  Access access = stream.operand->argument ? Access::Read : Access::Write;
  return success(succeeded(m.locate(datum, low, access)) &&
                 succeeded(m.locate(datum, high, access)));
}

static bool mayOverlap(const Datum &a, const Datum &b) {
  if (a.storage != b.storage)
    return false;
  auto [aLow, aHigh] = a.getExtent();
  auto [bLow, bHigh] = b.getExtent();
  return aLow <= bHigh && bLow <= aHigh;
}

/// Whether a test on the strides shows that no two elements share a place.
static bool isInjective(const Datum &view) {
  SmallVector<std::pair<int64_t, int64_t>, 4> dims;
  for (auto [size, stride] : llvm::zip_equal(view.sizes, view.strides))
    if (size > 1)
      dims.emplace_back(std::abs(stride), size);
  llvm::sort(dims);
  int64_t reach = 0;
  for (auto [stride, size] : dims) {
    if (stride <= reach)
      return false;
    reach += stride * (size - 1);
  }
  return true;
}

/// Whether no lane reads or writes what another writes.
bool StructuredOp::isOrderFree(const Streams &streams) const {
  for (const Stream &output : streams) {
    if (!output.operand->yielded || output.operand->result)
      continue;
    if (!isInjective(*output.datum))
      return false;
    for (const Stream &other : streams)
      if (mayOverlap(output.overLoops, other.overLoops) &&
          !output.overLoops.isSameView(other.overLoops))
        return false;
  }
  return true;
}

LogicalResult StructuredOp::runLanes(Machine &m, const Streams &streams,
                                     ArrayRef<int64_t> point) const {
  for (auto [slot, loop] : indices)
    if (!isLaneLoop[loop])
      m[slot].setInteger(point[loop]);
  for (const Stream &stream : streams) {
    if (!stream.operand->argument)
      continue;
    Datum &argument = m[*stream.operand->argument];
    if (failed(m.create(argument, stream.positions.size())))
      return failure();
    gather(argument.getLanes(), stream.datum->storage->lanes,
           dot(point, stream.overLoops.strides), stream.positions);
  }
  if (!m.run(*body))
    return failure();
  for (const Stream &stream : streams) {
    if (!stream.operand->yielded)
      continue;
    Datum &value = m[*stream.operand->yielded];
    Lanes memory = stream.datum->storage->lanes;
    int64_t shift = dot(point, stream.overLoops.strides);
    tallyTerms(m, stream, stream.positions, shift);
    if (value.storage) {
      scatter(memory, value.getLanes(), shift, stream.positions);
      continue;
    }
    for (int64_t position : stream.positions)
      memory.set(position + shift, value.scalar);
    if (failed(m.charge(stream.positions.size())))
      return failure();
  }
  return success();
}

LogicalResult StructuredOp::runInLanes(Machine &m, Streams &streams,
                                       ArrayRef<int64_t> ranges) const {
  for (const Stream &stream : streams)
    if ((stream.operand->argument &&
         failed(m.touch(stream.overLoops, Access::Read))) ||
        (stream.operand->yielded &&
         failed(m.touch(stream.overLoops, Access::Write))))
      return failure();
  Dims laneRanges(ranges);
  Dims orderedRanges(ranges);
  for (size_t loop = 0; loop < ranges.size(); ++loop)
    (isLaneLoop[loop] ? orderedRanges : laneRanges)[loop] = 1;

  Dims lanePoint(ranges.size(), 0);
  for (int64_t left = countElements(laneRanges); left > 0; left -= maxLanes) {
    int64_t count = std::min(left, maxLanes);
    for (Stream &stream : streams)
      stream.positions.resize_for_overwrite(count);
    for (auto [slot, loop] : indices)
      if (failed(m.create(m[slot], count)))
        return failure();
    for (int64_t lane = 0; lane < count; ++lane) {
      for (Stream &stream : streams)
        stream.positions[lane] =
            stream.overLoops.offset + dot(lanePoint, stream.overLoops.strides);
      for (auto [slot, loop] : indices)
        m[slot].getLanes().set(lane, {lanePoint[loop]});
      advance(lanePoint, laneRanges);
    }
    if (failed(forEachPoint(orderedRanges, [&](ArrayRef<int64_t> point) {
          return runLanes(m, streams, point);
        })))
      return failure();
    settleTallies(streams);
  }
  return success();
}

/// An input that is the output itself, element for element, does not count.
static bool haveOverlap(const Streams &streams) {
  for (const Stream &output : streams)
    for (const Stream &other : streams)
      if (output.operand->yielded && !output.operand->result &&
          mayOverlap(*output.datum, *other.datum) &&
          !(output.datum->isSameView(*other.datum) &&
            output.operand->loops == other.operand->loops))
        return true;
  return false;
}

LogicalResult StructuredOp::operator()(Machine &m) const {
  Dims ranges;
  if (failed(inferRanges(m, ranges)))
    return failure();
  Streams streams;
  for (const Operand &operand : operands) {
    if (operand.result &&
        failed(m.takeWritable(m[*operand.result], operand.use)))
      return failure();
    if (!operand.isShaped && operand.argument)
      m[*operand.argument] = m[operand.use.slot];
    if (operand.isShaped && (operand.argument || operand.yielded))
      streams.push_back(Stream{&operand,
                               &m[operand.result.value_or(operand.use.slot)],
                               Datum(),
                               {},
                               Tallies()});
  }
  if (llvm::is_contained(ranges, 0))
    return success();
  m.outcome.hasOverlappingOperands |= haveOverlap(streams);
  if (canRunInLanes && isLaneLoop.any()) {
    for (Stream &stream : streams)
      if (failed(spreadOverLoops(m, stream, ranges)))
        return failure();
    if (isOrderFree(streams))
      return runInLanes(m, streams, ranges);
  }
  if (failed(forEachPoint(ranges, [&](ArrayRef<int64_t> point) {
        return runPoint(m, streams, point);
      })))
    return failure();
  settleTallies(streams);
  return success();
}

void addStructuredOps(OpTable &table) {
  table.structured = [](Operation *op, Decoder &d) -> Action {
    return StructuredOp(cast<linalg::LinalgOp>(op), d);
  };
  table.addPassive<linalg::IndexOp, linalg::YieldOp>();
}

} // namespace tilefuzz::interp
