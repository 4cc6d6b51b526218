// The vector ops that read and write tensors and memrefs.

#include "oracle/interpreter/Shapes.h"
#include "oracle/interpreter/Transfer.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace tilefuzz::interp {

using namespace vector;

/// Lanes that are not read come from `fallback`, a scalar or a vector that
/// repeats.
static Action decodeRead(Value value, Value base, ValueRange indices,
                         const Transfer &transfer, Value fallback, Decoder &d) {
  return [base = d.slot(base), indices = d.slots(indices), transfer,
          fallback = fallback ? std::optional(d.slot(fallback)) : std::nullopt,
          result = d.slot(value)](Machine &m) {
    Dims at;
    if (failed(m.read(indices, "an index", at)) ||
        failed(m.create(m[result], transfer.getShape())))
      return failure();
    Lanes lanes = m[result].getLanes();
    Lanes unread = fallback ? m[*fallback].getLanes() : Lanes();
    if (unread.size == 1)
      lanes.fill(unread.get(0));
    for (int64_t lane = 0; unread.size > 1 && lane + unread.size <= lanes.size;
         lane += unread.size)
      lanes.slice(lane, unread.size).copyFrom(unread);
    return transfer.run(m, m[base], at, m[result], Access::Read);
  };
}

namespace {

/// What an op writes: its memref, or a tensor that becomes its result.
class Destination {
public:
  Destination(Operation *op, Value base, Decoder &d) : base(d.use(base)) {
    if (op->getNumResults() != 0)
      result = d.slot(op->getResult(0));
  }
  /// Null on failure.
  const Datum *open(Machine &m) const {
    if (result && failed(m.takeWritable(m[*result], base)))
      return nullptr;
    return &m[result.value_or(base.slot)];
  }

private:
  Use base;
  std::optional<Slot> result;
};

} // namespace

template <typename Op>
static Action decodeWrite(Op op, const Transfer &transfer, Decoder &d) {
  return [destination = Destination(op, op.getBase(), d),
          indices = d.slots(op.getIndices()), transfer,
          value = d.slot(op.getValueToStore())](Machine &m) {
    Dims at;
    const Datum *base = destination.open(m);
    if (!base || failed(m.read(indices, "an index", at)))
      return failure();
    return transfer.run(m, *base, at, m[value], Access::Write);
  };
}

static Action decodeTransferRead(TransferReadOp op, Decoder &d) {
  return decodeRead(op, op.getBase(), op.getIndices(), Transfer(op, d),
                    op.getPadding(), d);
}

static Action decodeTransferWrite(TransferWriteOp op, Decoder &d) {
  return decodeWrite(op, Transfer(op, d), d);
}

static Action decodeVectorLoad(LoadOp op, Decoder &d) {
  Transfer transfer(op.getMemRefType(), op.getVectorType(), d);
  transfer.allowReadsPastRow();
  return decodeRead(op, op.getBase(), op.getIndices(), transfer, {}, d);
}

static Action decodeVectorStore(StoreOp op, Decoder &d) {
  return decodeWrite(op, Transfer(op.getMemRefType(), op.getVectorType(), d),
                     d);
}

static Action decodeMaskedLoad(MaskedLoadOp op, Decoder &d) {
  return decodeRead(
      op, op.getBase(), op.getIndices(),
      Transfer(op.getMemRefType(), op.getVectorType(), d, op.getMask()),
      op.getPassThru(), d);
}

static Action decodeMaskedStore(MaskedStoreOp op, Decoder &d) {
  return decodeWrite(
      op, Transfer(op.getMemRefType(), op.getVectorType(), d, op.getMask()), d);
}

namespace {

/// The addresses of a gather or a scatter, or, without `distances`, of an op
/// that expands or compresses.
struct Addresses {
  Slots start;
  std::optional<Slot> distances;
  Slots masks;
  Scalar type;
  /// Of each address, where there are `distances`.
  uint64_t alignment = 0;

  template <typename Op>
  Addresses(Op op, ValueRange start, Value distances, Decoder &d)
      : start(d.slots(start)), masks{d.slot(op.getMask())},
        type(Scalar::of(op.getVectorType())) {
    if (distances) {
      this->distances = d.slot(distances);
      alignment = op.getAlignment().value_or(0);
    }
    if (std::optional<Slot> outer = d.findMask(op))
      masks.push_back(*outer);
  }

  LogicalResult run(Machine &m, const Datum &base, Lanes vector,
                    Access access) const;
};

} // namespace

/// A distance counts along the innermost dimension and may run past its end,
/// as vectorized lookups do, but not past the end of the view.
static FailureOr<int64_t> locateAtDistance(Machine &m, const Datum &base,
                                           ArrayRef<int64_t> start,
                                           int64_t distance, Access access) {
  int64_t shift = 0;
  bool overflows = llvm::MulOverflow(
      distance, base.strides.empty() ? 1 : base.strides.back(), shift);
  int64_t position =
      wrappingAdd(wrappingAdd(base.offset, dot(start, base.strides)), shift);
  if (!base.isEmpty() && !overflows)
    if (auto [low, high] = base.getExtent();
        position >= low && position <= high)
      return position;
  Dims at(start);
  at.resize(std::max<size_t>(at.size(), 1));
  at.back() = wrappingAdd(at.back(), distance);
  return m.failOutOfBounds(at, base.sizes, access);
}

LogicalResult Addresses::run(Machine &m, const Datum &base, Lanes vector,
                             Access access) const {
  Dims at;
  if (failed(m.read(start, "an index", at)) || failed(m.charge(vector.size)))
    return failure();
  int64_t moved = 0;
  llvm::SmallDenseSet<int64_t, 16> written;
  for (int64_t lane = 0; lane < vector.size; ++lane) {
    Element isActive{-1};
    for (Slot mask : llvm::reverse(masks))
      if (isActive.word && !isActive.taint)
        isActive = m[mask].getLanes().get(lane);
    if (failed(m.observe(isActive.taint, "the mask")))
      return failure();
    if (!isActive.word)
      continue;
    auto [distance, taint] =
        distances ? m[*distances].getLanes().get(lane) : Element{moved++};
    if (failed(m.observe(taint, "an index")))
      return failure();
    FailureOr<int64_t> position =
        locateAtDistance(m, base, at, distance, access);
    if (failed(position) || failed(m.touch(*base.storage, {*position}, access)))
      return failure();
    if (failed(m.checkAligned(*base.storage, *position, type, alignment)))
      return failure();
    if (distances && access == Access::Write &&
        !written.insert(*position).second)
      return m.fail(Status::Undefined, "duplicate-index",
                    "two lanes have the index " + Twine(distance));
    if (access == Access::Read)
      vector.set(lane, base.storage->lanes.get(*position));
    else
      base.storage->lanes.set(*position, vector.get(lane));
  }
  return success();
}

template <typename Op>
static Action decodeIndirectRead(Op op, const Addresses &addresses,
                                 Decoder &d) {
  return [addresses, base = d.slot(op.getBase()),
          passthru = d.use(op.getPassThru()), result = d.slot(op)](Machine &m) {
    if (failed(m.takeWritable(m[result], passthru)))
      return failure();
    return addresses.run(m, m[base], m[result].getLanes(), Access::Read);
  };
}

template <typename Op>
static Action decodeIndirectWrite(Op op, const Addresses &addresses,
                                  Decoder &d) {
  return [addresses, destination = Destination(op, op.getBase(), d),
          value = d.slot(op.getValueToStore())](Machine &m) {
    const Datum *base = destination.open(m);
    if (!base)
      return failure();
    return addresses.run(m, *base, m[value].getLanes(), Access::Write);
  };
}

static Action decodeGather(GatherOp op, Decoder &d) {
  return decodeIndirectRead(op, {op, op.getOffsets(), op.getIndices(), d}, d);
}

static Action decodeScatter(ScatterOp op, Decoder &d) {
  return decodeIndirectWrite(op, {op, op.getOffsets(), op.getIndices(), d}, d);
}

static Action decodeExpandLoad(ExpandLoadOp op, Decoder &d) {
  return decodeIndirectRead(op, {op, op.getIndices(), Value(), d}, d);
}

static Action decodeCompressStore(CompressStoreOp op, Decoder &d) {
  return decodeIndirectWrite(op, {op, op.getIndices(), Value(), d}, d);
}

/// For an op whose alignment is that of its first element.
template <typename Op, Action (*Decode)(Op, Decoder &)>
static Action decodeAligned(Op op, Decoder &d) {
  return withAlignment(Decode(op, d), op.getBase(), op.getIndices(),
                       op.getAlignment(), d);
}

void addVectorMemoryOps(OpTable &table) {
  table.add(decodeTransferRead, decodeTransferWrite, decodeGather,
            decodeScatter, decodeAligned<LoadOp, decodeVectorLoad>,
            decodeAligned<StoreOp, decodeVectorStore>,
            decodeAligned<MaskedLoadOp, decodeMaskedLoad>,
            decodeAligned<MaskedStoreOp, decodeMaskedStore>,
            decodeAligned<ExpandLoadOp, decodeExpandLoad>,
            decodeAligned<CompressStoreOp, decodeCompressStore>);
}

} // namespace tilefuzz::interp
