// Runs kernels on the operands of elementwise ops.

#include "oracle/interpreter/Kernels.h"

#include <cmath>

namespace tilefuzz::interp {

static void mergeTaints(Taint *__restrict result, const Taint *a,
                        const Taint *b, const Taint *c, int64_t size) {
  for (int64_t lane = 0; lane < size; ++lane)
    result[lane] = a[lane] | b[lane] | c[lane];
}

LogicalResult Arithmetic::apply(Machine &m, Lanes result,
                                ArrayRef<Lanes> operands) const {
  // A missing operand repeats the last, so kernels of all arities look alike.
  Lanes a = operands.front();
  Lanes b = operands[operands.size() / 2];
  Lanes c = operands.back();
  mergeTaints(result.taints, a.taints, b.taints, c.taints, result.size);
  return kernel({m, in, out, option, result, {a, b, c}});
}

LogicalResult Arithmetic::accumulate(Machine &m, Element &accumulator,
                                     Element value) const {
  Element old = accumulator;
  return apply(
      m, {&accumulator.word, &accumulator.taint, 1},
      {Lanes{&old.word, &old.taint, 1}, Lanes{&value.word, &value.taint, 1}});
}

Arithmetic getCombiner(arith::AtomicRMWKind kind, Scalar type) {
  Kernel kernel = findIntegerCombiner(kind);
  return {kernel ? kernel : findFloatCombiner(kind), type, type};
}

Element getIdentity(arith::AtomicRMWKind kind, Scalar type) {
  using enum arith::AtomicRMWKind;
  switch (kind) {
  case assign:
    return {0, poison};
  case muli:
    return {type.wrap(1)};
  case andi:
  case minu:
    return {-1};
  case mins:
    return {~type.getMinSigned()};
  case maxs:
    return {type.getMinSigned()};
  case mulf:
    return {asWord(1)};
  case minimumf:
    return {asWord(INFINITY)};
  case maximumf:
    return {asWord(-INFINITY)};
  case minnumf:
  case maxnumf:
    return {asWord(NAN)};
  default:
    return {0};
  }
}

namespace {

/// One result of an elementwise op.
class Elementwise {
public:
  Elementwise(OpResult value, Decoder &d, Kernel kernel, unsigned option);
  LogicalResult operator()(Machine &m);

private:
  LogicalResult broadcastScalars(Machine &m, const Datum &model,
                                 MutableArrayRef<Lanes> lanes);
  void poisonNonFinite(Lanes values, Lanes resultLanes) const;

  Arithmetic arithmetic;
  Slots operands;
  Slot result;
  /// What the fast-math flags rule out.
  bool noNaNs = false;
  bool noInfinities = false;
  /// The operands, then the result, that are floats.
  SmallVector<bool, 4> isFloat;
  std::array<Datum, 3> splats;
};

} // namespace

Elementwise::Elementwise(OpResult value, Decoder &d, Kernel kernel,
                         unsigned option) {
  Operation *op = value.getOwner();
  arithmetic = {kernel, Scalar::of(op->getOperand(0).getType()),
                Scalar::of(value.getType()), option};
  operands = d.slots(op->getOperands());
  result = d.slot(value);
  for (Type type : op->getOperandTypes())
    isFloat.push_back(Scalar::of(type).isFloat());
  isFloat.push_back(arithmetic.out.isFloat());
  auto fastMath = dyn_cast<arith::ArithFastMathInterface>(op);
  if (!fastMath || !fastMath.getFastMathFlagsAttr())
    return;
  arith::FastMathFlags flags = fastMath.getFastMathFlagsAttr().getValue();
  noNaNs = bitEnumContainsAny(flags, arith::FastMathFlags::nnan);
  noInfinities = bitEnumContainsAny(flags, arith::FastMathFlags::ninf);
}

void Elementwise::poisonNonFinite(Lanes values, Lanes resultLanes) const {
  for (int64_t lane = 0; lane < values.size; ++lane) {
    double value = asDouble(values.words[lane]);
    if ((noNaNs && std::isnan(value)) || (noInfinities && std::isinf(value)))
      resultLanes.taints[lane] |= poison;
  }
}

LogicalResult Elementwise::broadcastScalars(Machine &m, const Datum &model,
                                            MutableArrayRef<Lanes> lanes) {
  for (size_t i = 0; i < operands.size(); ++i) {
    const Datum &operand = m[operands[i]];
    if (operand.storage) {
      if (failed(m.checkSameShape(model.sizes, operand.sizes)))
        return failure();
      continue;
    }
    if (failed(m.createFilled(splats[i], model.sizes, operand.scalar)))
      return failure();
    lanes[i] = splats[i].getLanes();
  }
  return success();
}

LogicalResult Elementwise::operator()(Machine &m) {
  // Even an op on scalars has many lanes, in the body of a linalg op.
  std::array<Lanes, 4> lanes;
  const Datum *model = nullptr;
  size_t count = operands.size();
  for (size_t i = 0; i < count; ++i) {
    Datum &operand = m[operands[i]];
    lanes[i] = operand.getLanes();
    if (operand.storage)
      model = &operand;
  }
  if (!model)
    m[result].setInteger(0);
  else if (failed(broadcastScalars(m, *model, lanes)) ||
           failed(m.create(m[result], model->sizes)))
    return failure();
  lanes[count] = m[result].getLanes();
  if (failed(arithmetic.apply(m, lanes[count], {lanes.data(), count})))
    return failure();
  for (size_t i = 0; (noNaNs || noInfinities) && i <= count; ++i)
    if (isFloat[i])
      poisonNonFinite(lanes[i], lanes[count]);
  return success();
}

Action decodeElementwise(Operation *op, Decoder &d, ArrayRef<Kernel> kernels,
                         unsigned option) {
  if (isa<BaseMemRefType>(op->getResult(0).getType()))
    return refuse("this op on memrefs");
  Elementwise first(op->getResult(0), d, kernels.front(), option);
  if (kernels.size() == 1)
    return first;
  return [first, second = Elementwise(op->getResult(1), d, kernels.back(),
                                      option)](Machine &m) mutable {
    return success(succeeded(first(m)) && succeeded(second(m)));
  };
}

} // namespace tilefuzz::interp
