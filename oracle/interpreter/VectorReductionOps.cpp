// Contractions, outer products, reductions and scans. All but the last are one
// routine: at each active point of an iteration space, an element, or a product
// of two, is combined into the result.

#include "oracle/interpreter/Kernels.h"
#include "oracle/interpreter/Tally.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

#include <numeric>

namespace tilefuzz::interp {

using namespace vector;
using Combining = arith::AtomicRMWKind;

static Combining getCombining(CombiningKind kind, Scalar type) {
  switch (kind) {
  case CombiningKind::ADD:
    return type.isFloat() ? Combining::addf : Combining::addi;
  case CombiningKind::MUL:
    return type.isFloat() ? Combining::mulf : Combining::muli;
  case CombiningKind::MINUI:
    return Combining::minu;
  case CombiningKind::MINSI:
    return Combining::mins;
  case CombiningKind::MINNUMF:
    return Combining::minnumf;
  case CombiningKind::MAXUI:
    return Combining::maxu;
  case CombiningKind::MAXSI:
    return Combining::maxs;
  case CombiningKind::MAXNUMF:
    return Combining::maxnumf;
  case CombiningKind::AND:
    return Combining::andi;
  case CombiningKind::OR:
    return Combining::ori;
  case CombiningKind::XOR:
    return Combining::xori;
  case CombiningKind::MAXIMUMF:
    return Combining::maximumf;
  case CombiningKind::MINIMUMF:
    return Combining::minimumf;
  }
  llvm_unreachable("unknown combining kind");
}

namespace {

/// A vector or a scalar, with the loops that index it.
struct Indexed {
  Value value;
  Dims loops;
};

class Contraction {
public:
  /// `factors` has one or two entries. The value of `accumulator` may be null.
  Contraction(Operation *op, CombiningKind kind, ArrayRef<Indexed> factors,
              const Indexed &accumulator, Decoder &d);
  LogicalResult operator()(Machine &m);

private:
  /// An operand that is read at each point.
  struct Source {
    Slot slot;
    /// One for each loop.
    Dims strides;
    /// For each lane of the result, when the reduced loops are at zero.
    std::vector<int32_t> positions;
  };
  /// Active lanes of the result, and room for their operands.
  struct Batch {
    static constexpr int64_t capacity = 256;
    int64_t size = 0;
    std::array<int64_t, capacity> lanes;
    std::array<int64_t, 4 * capacity> words;
    std::array<Taint, 4 * capacity> taints;

    Lanes getRow(int64_t row) {
      return {&words[row * capacity], &taints[row * capacity], size};
    }
  };

  LogicalResult initialize(Machine &m);
  void tabulatePositions(Source &source) const;
  LogicalResult runPoint(Machine &m, ArrayRef<int64_t> point);
  LogicalResult combine(Machine &m, ArrayRef<int64_t> point, Batch &batch);
  void applyFlags(Lanes lanes) const;

  SmallVector<Source, 2> factors;
  std::optional<Source> mask;
  /// Whether the lanes of the mask are those of the result, in order.
  bool isMaskAligned = false;
  std::optional<Use> accumulator;
  Slot result;
  bool isVector;
  Dims shape;
  Dims resultLoops;
  /// The sizes of the reduced loops, and 1 for the others.
  Dims reducedRanges;
  Arithmetic multiplier;
  Arithmetic combiner;
  Element identity;
  /// The fast-math flags of a vector.reduction.
  Latitude latitude;
  std::optional<Reordering> reordering;
  /// One for each lane of the result, if there is a reordering.
  std::vector<Tally> tallies;
};

} // namespace

Contraction::Contraction(Operation *op, CombiningKind kind,
                         ArrayRef<Indexed> operands, const Indexed &initial,
                         Decoder &d)
    : result(d.slot(op->getResult(0))), resultLoops(initial.loops) {
  Type resultType = op->getResult(0).getType();
  isVector = isa<VectorType>(resultType);
  shape = d.getShape(resultType);
  Scalar type = Scalar::of(resultType);
  multiplier = getCombiner(getCombining(CombiningKind::MUL, type), type);
  combiner = getCombiner(getCombining(kind, type), type);
  identity = getIdentity(getCombining(kind, type), type);
  if (initial.value)
    accumulator = d.use(initial.value);
  if (auto reduction = dyn_cast<ReductionOp>(op); reduction && type.isFloat())
    latitude.flags = reduction.getFastmath();
  if (initial.value || !isa<OuterProductOp>(op))
    reordering = Reordering::find(getCombining(kind, type), type);
  else if (kind == CombiningKind::ADD && type.isFloat())
    // Adding this leaves a product as it is, even a negative zero.
    identity = {asWord(-0.0), d.findMask(op) ? looseSign : 0};
  if (reordering && !reordering->isProduct && operands.size() == 2) {
    multiplier.latitude = getProductLatitude(op, type);
    reordering->mayFlush = multiplier.latitude.mayFlush;
  }

  Dims ranges;
  for (const Indexed &operand : operands)
    for (auto [loop, size] :
         llvm::zip_equal(operand.loops, d.getShape(operand.value.getType()))) {
      ranges.resize(std::max<size_t>(ranges.size(), loop + 1), 1);
      ranges[loop] = size;
    }
  for (const Indexed &operand : operands) {
    factors.push_back({d.slot(operand.value), Dims(ranges.size(), 0)});
    for (auto [loop, stride] : llvm::zip_equal(
             operand.loops,
             getRowMajorStrides(d.getShape(operand.value.getType()))))
      factors.back().strides[loop] = stride;
  }
  if (std::optional<Slot> slot = d.findMask(op))
    mask = {*slot, getRowMajorStrides(ranges)};
  isMaskAligned =
      resultLoops.size() == ranges.size() && llvm::is_sorted(resultLoops);
  reducedRanges = ranges;
  for (int64_t loop : resultLoops)
    reducedRanges[loop] = 1;
}

void Contraction::tabulatePositions(Source &source) const {
  if (!source.positions.empty())
    return;
  Dims strides;
  for (int64_t loop : resultLoops)
    strides.push_back(source.strides[loop]);
  llvm::append_range(source.positions, getPositions(shape, strides, 0));
}

LogicalResult Contraction::initialize(Machine &m) {
  if (!isVector) {
    m[result].setScalar(accumulator ? m[accumulator->slot].scalar : identity);
    return success();
  }
  return accumulator ? m.takeWritable(m[result], *accumulator)
                     : m.createFilled(m[result], shape, identity);
}

void Contraction::applyFlags(Lanes lanes) const {
  for (int64_t lane = 0;
       latitude.flags != arith::FastMathFlags::none && lane < lanes.size;
       ++lane) {
    double value = asDouble(lanes.words[lane]);
    if (latitude.rulesOut(value))
      lanes.taints[lane] = poison;
    else if (value == 0 && latitude.has(arith::FastMathFlags::nsz))
      lanes.taints[lane] |= looseSign;
  }
}

LogicalResult Contraction::combine(Machine &m, ArrayRef<int64_t> point,
                                   Batch &batch) {
  ArrayRef<int64_t> active(batch.lanes.data(), batch.size);
  for (auto [row, factor] : llvm::enumerate(factors)) {
    Lanes from = m[factor.slot].getLanes().slice(dot(point, factor.strides), 0);
    Lanes to = batch.getRow(row);
    const int32_t *positions = factor.positions.data();
    for (int64_t i = 0; i < to.size; ++i)
      to.set(i, from.get(positions[active[i]]));
  }
  Lanes term = batch.getRow(factors.size() == 1 ? 0 : 2);
  if (factors.size() == 2 &&
      failed(multiplier.apply(m, term, {batch.getRow(0), batch.getRow(1)})))
    return failure();
  applyFlags(term);
  for (int64_t i = 0; reordering && i < term.size; ++i)
    tallies[active[i]].add(*reordering, term.get(i));
  Lanes lanes = m[result].getLanes();
  gather(batch.getRow(1), lanes, 0, active);
  if (failed(combiner.apply(m, batch.getRow(3), {batch.getRow(1), term})))
    return failure();
  scatter(lanes, batch.getRow(3), 0, active);
  return success();
}

LogicalResult Contraction::runPoint(Machine &m, ArrayRef<int64_t> point) {
  int64_t count = m[result].getLanes().size;
  if (failed(m.charge(count)))
    return failure();
  Batch batch;
  for (int64_t first = 0; first < count; first += Batch::capacity) {
    int64_t end = std::min(count, first + Batch::capacity);
    int64_t size = mask ? 0 : end - first;
    std::iota(batch.lanes.begin(), batch.lanes.begin() + size, first);
    if (mask) {
      Lanes bits = m[mask->slot].getLanes().slice(dot(point, mask->strides), 0);
      const int32_t *positions = mask->positions.data();
      if (isMaskAligned && bits.slice(first, end - first).isAllZero())
        continue;
      Taint taint = 0;
      for (int64_t lane = first; lane < end; ++lane) {
        taint |= bits.taints[positions[lane]];
        batch.lanes[size] = lane;
        size -= bits.words[positions[lane]];
      }
      if (failed(m.observe(taint, "the mask")))
        return failure();
    }
    batch.size = size;
    if (size != 0 && failed(combine(m, point, batch)))
      return failure();
  }
  return success();
}

LogicalResult Contraction::operator()(Machine &m) {
  if (!m.options.tracksFreedom)
    reordering.reset();
  if (failed(initialize(m)))
    return failure();
  // Not before now, when the result is known to be within the limits.
  for (Source &factor : factors)
    tabulatePositions(factor);
  if (mask)
    tabulatePositions(*mask);
  Lanes lanes = m[result].getLanes();
  if (accumulator)
    applyFlags(lanes);
  tallies.assign(reordering ? lanes.size : 0, Tally());
  for (auto [lane, tally] : llvm::enumerate(tallies))
    tally.add(*reordering, lanes.get(lane));
  if (failed(forEachPoint(reducedRanges, [&](ArrayRef<int64_t> point) {
        return runPoint(m, point);
      })))
    return failure();
  for (auto [lane, tally] : llvm::enumerate(tallies))
    tally.settle(*reordering, lanes.slice(lane, 1));
  applyFlags(lanes);
  return success();
}

static Action decodeContract(ContractionOp op, Decoder &d) {
  SmallVector<Indexed, 3> operands;
  for (auto [value, map] :
       llvm::zip_equal(op->getOperands(), op.getIndexingMapsArray())) {
    if (Scalar::of(value.getType()).isFloat() !=
        Scalar::of(op.getType()).isFloat())
      return refuse("contractions that mix integers and floats");
    operands.push_back({value});
    for (unsigned dim = 0; dim < map.getNumResults(); ++dim)
      operands.back().loops.push_back(map.getDimPosition(dim));
  }
  return Contraction(op, op.getKind(), ArrayRef(operands).drop_back(),
                     operands.back(), d);
}

static Action decodeOuterProduct(OuterProductOp op, Decoder &d) {
  bool isAxpy = !isa<VectorType>(op.getOperandTypeRHS());
  return Contraction(
      op, op.getKind(),
      {{op.getLhs(), {0}}, {op.getRhs(), isAxpy ? Dims() : Dims{1}}},
      {op.getAcc(), isAxpy ? Dims{0} : Dims{0, 1}}, d);
}

static Indexed indexInOrder(TypedValue<VectorType> vector) {
  return {vector, llvm::to_vector<4>(llvm::seq(vector.getType().getRank()))};
}

static Action decodeReduction(ReductionOp op, Decoder &d) {
  return Contraction(op, op.getKind(), indexInOrder(op.getVector()),
                     {op.getAcc()}, d);
}

static Action decodeMultiReduction(MultiDimReductionOp op, Decoder &d) {
  Indexed source = indexInOrder(op.getSource());
  Indexed accumulator{op.getAcc(), source.loops};
  llvm::erase_if(accumulator.loops, [&](int64_t loop) {
    return llvm::is_contained(op.getReductionDims(), loop);
  });
  return Contraction(op, op.getKind(), source, accumulator, d);
}

/// As in the stock lowering, an inclusive scan ignores the initial value, and
/// the accumulated value is the last slice of the result.
static Action decodeScan(ScanOp op, Decoder &d) {
  Scalar type = Scalar::of(op.getSourceType());
  return
      [source = d.slot(op.getSource()), initial = d.slot(op.getInitialValue()),
       dim = op.getReductionDim(), isInclusive = op.getInclusive(),
       combiner = getCombiner(getCombining(op.getKind(), type), type),
       reordering = Reordering::find(getCombining(op.getKind(), type), type),
       dest = d.slot(op.getDest()),
       last = d.slot(op.getAccumulatedValue())](Machine &m) {
        if (failed(m.create(m[dest], m[source].sizes)) ||
            failed(m.create(m[last], m[initial].sizes)))
          return failure();
        Lanes from = m[source].getLanes();
        int64_t length = m[source].sizes[dim];
        int64_t stride = m[source].strides[dim];
        for (int64_t lane = 0; lane < m[last].getLanes().size; ++lane) {
          int64_t at = lane / stride * stride * length + lane % stride;
          Element total =
              isInclusive ? from.get(at) : m[initial].getLanes().get(lane);
          m[dest].getLanes().set(at, total);
          Tally tally;
          if (reordering)
            tally.add(*reordering, total);
          for (int64_t step = 1; step < length; ++step, at += stride) {
            Element term = from.get(isInclusive ? at + stride : at);
            if (failed(combiner.accumulate(m, total, term)))
              return failure();
            if (reordering) {
              tally.add(*reordering, term);
              tally.settle(*reordering, total);
            }
            m[dest].getLanes().set(at + stride, total);
          }
          m[last].getLanes().set(lane, total);
        }
        return success();
      };
}

void addVectorReductionOps(OpTable &table) {
  table.add(decodeContract, decodeOuterProduct, decodeReduction,
            decodeMultiReduction, decodeScan);
}

} // namespace tilefuzz::interp
