// Runs kernels on the operands of elementwise ops.

#include "oracle/interpreter/Kernels.h"

#include <cmath>

namespace tilefuzz::interp {

/// Gives the union of all the operands' taints.
static Taint spreadUndefined(Taint *__restrict result, const Taint *a,
                             const Taint *b, const Taint *c, int64_t size) {
  Taint all = 0;
  for (int64_t lane = 0; lane < size; ++lane) {
    Taint taint = a[lane] | b[lane] | c[lane];
    result[lane] = taint & undefined;
    all |= taint;
  }
  return all;
}

LogicalResult Arithmetic::apply(Machine &m, Lanes result,
                                ArrayRef<Lanes> operands) const {
  unsigned arity = operands.size();
  auto [first, second, third] = spreadOperands(arity);
  Lanes a = operands[first];
  Lanes b = operands[second];
  Lanes c = operands[third];
  Taint all =
      spreadUndefined(result.taints, a.taints, b.taints, c.taints, result.size);
  KernelCall call{m, in, out, option, result, {a, b, c}, arity};
  if (failed(kernel(call)))
    return failure();
  if (m.options.tracksFreedom &&
      (in.isFloat() || out.isFloat() || all & ~undefined))
    addFreedom(*this, call, all & ~undefined);
  return success();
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
  using enum arith::AtomicRMWKind;
  using enum Latitude::Family;
  Latitude::Family family = kind == addf                         ? Sum
                            : kind == mulf                       ? Product
                            : kind == minnumf || kind == maxnumf ? EitherZero
                                                                 : Plain;
  return {kernel ? kernel : findFloatCombiner(kind), type, type, 0, {family}};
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
  /// The operands, then the result, that are floats.
  SmallVector<bool, 4> isFloat;
  std::array<Datum, 3> splats;
};

} // namespace

Elementwise::Elementwise(OpResult value, Decoder &d, Kernel kernel,
                         unsigned option) {
  Operation *op = value.getOwner();
  arithmetic = {kernel, Scalar::of(op->getOperand(0).getType()),
                Scalar::of(value.getType()), option, getLatitude(op)};
  operands = d.slots(op->getOperands());
  result = d.slot(value);
  for (Type type : op->getOperandTypes())
    isFloat.push_back(Scalar::of(type).isFloat());
  isFloat.push_back(arithmetic.out.isFloat());
}

void Elementwise::poisonNonFinite(Lanes values, Lanes resultLanes) const {
  for (int64_t lane = 0; lane < values.size; ++lane)
    if (arithmetic.latitude.rulesOut(asDouble(values.words[lane])))
      resultLanes.taints[lane] = poison;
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
  bool rulesOutAny = arithmetic.latitude.has(arith::FastMathFlags::nnan |
                                             arith::FastMathFlags::ninf);
  for (size_t i = 0; rulesOutAny && i <= count; ++i)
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
