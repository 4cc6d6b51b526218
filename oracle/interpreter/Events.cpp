// Values on their way out of a run.

#include "oracle/interpreter/Events.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

namespace tilefuzz::interp {

/// Replaces a view of a buffer with a copy of its scalars.
static LogicalResult copyOut(Machine &m, Datum &datum, Type type) {
  Datum view = std::exchange(datum, Datum());
  Dims lanes = getVectorShape(getElementTypeOrSelf(type), m.vscale);
  view.sizes.append(lanes);
  view.strides.append(getRowMajorStrides(lanes));
  if (!view.isEmpty()) {
    auto [low, high] = view.getExtent();
    if (failed(m.checkWithinBuffer(*view.storage, low, high, Access::Read)))
      return failure();
  }
  return m.createCopy(datum, view);
}

LogicalResult exportArray(Machine &m, Datum datum, Type type, Array &array) {
  if (isa<BaseMemRefType>(type) && failed(copyOut(m, datum, type)))
    return failure();
  array.type = *getElementType(type);
  if (datum.storage)
    array.shape.assign(datum.sizes.begin(), datum.sizes.end());
  Scalar scalar = Scalar::of(type);
  Lanes lanes = datum.getLanes();
  array.bits.resize(lanes.size);
  for (int64_t i = 0; i < lanes.size; ++i) {
    auto [word, taint] = lanes.get(i);
    if (taint & undefined) {
      array.undefined.resize(lanes.size);
      array.undefined[i] = true;
      continue;
    }
    array.bits[i] = scalar.toBits(word);
    if (!taint)
      continue;
    array.freedom.resize(lanes.size);
    array.freedom[i] = taint & unspecified
                           ? Freedom{.anyValue = true}
                           : Freedom{getError(taint), (taint & looseSign) != 0};
  }
  return success();
}

/// Whether MLIR leaves open in which order the op runs its region's points.
static bool runsInAnyOrder(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace();
  return isa<scf::ParallelOp, scf::ForallOp, affine::AffineParallelOp>(op) ||
         dialect == "linalg" || dialect == "tensor";
}

/// Loop transformations count on their callers, or on the accesses to memory
/// that they can see, so placeholders hold no loop's iterations in order.
static bool mayMove(Operation *op, Event::Kind kind) {
  for (; !isa<func::FuncOp>(op); op = op->getParentOp()) {
    Operation *parent = op->getParentOp();
    if (runsInAnyOrder(parent) ||
        (kind == Event::Kind::Placeholder && isa<LoopLikeOpInterface>(parent)))
      return true;
  }
  return false;
}

LogicalResult addEvent(Machine &m, Event event) {
  // It costs as much as several ops do.
  constexpr uint64_t stepsPerEvent = 64;
  std::vector<Event> &events = m.outcome.outputs.transcript.events;
  for (const Array &array : event.values)
    m.shownElements += std::ssize(array.bits);
  if (events.size() == limits::events ||
      m.shownElements > limits::arrayElements)
    return m.fail(Status::OverLimit, "too-much-output",
                  "the run prints or observes more than " +
                      Twine(limits::events) + " values or " +
                      Twine(limits::arrayElements) + " elements");
  event.mayMove |= mayMove(m.currentOp, event.kind) ||
                   llvm::any_of(m.callers, [&](Operation *caller) {
                     return mayMove(caller, event.kind);
                   });
  events.push_back(std::move(event));
  return m.charge(stepsPerEvent);
}

} // namespace tilefuzz::interp
