#include "oracle/interpreter/Tally.h"

namespace tilefuzz::interp {

std::optional<Reordering> Reordering::find(arith::AtomicRMWKind kind,
                                           Scalar type) {
  if (kind != arith::AtomicRMWKind::addf && kind != arith::AtomicRMWKind::mulf)
    return std::nullopt;
  return Reordering{kind == arith::AtomicRMWKind::mulf, type};
}

std::optional<Accumulation> Accumulation::find(Value accumulator,
                                               Value yielded) {
  if (!isa<FloatType>(accumulator.getType()) || accumulator == yielded)
    return std::nullopt;
  Accumulation found{{isa_and_nonnull<arith::MulFOp>(yielded.getDefiningOp()),
                      Scalar::of(accumulator.getType())}};
  for (Value partial = accumulator; partial != yielded;) {
    if (!partial.hasOneUse())
      return std::nullopt;
    Operation *op = *partial.user_begin();
    unsigned side = partial.use_begin()->getOperandNumber();
    bool subtracts = isa<arith::SubFOp>(op) && side == 0;
    if (found.reordering.isProduct ? !isa<arith::MulFOp>(op)
                                   : !subtracts && !isa<arith::AddFOp>(op))
      return std::nullopt;
    Value term = op->getOperand(1 - side);
    found.terms.push_back(term);
    if (auto product = term.getDefiningOp<arith::MulFOp>())
      found.reordering.mayFlush |= getLatitude(product).mayFlush;
    partial = op->getResult(0);
  }
  return found;
}

/// The exponent of the lowest set bit of a finite number that is not zero.
static int getLowestBit(double value) {
  uint64_t bits = asWord(value) & INT64_MAX;
  int exponent = static_cast<int>(bits >> 52);
  return std::max(exponent, 1) - 1075 +
         llvm::countr_zero(bits | uint64_t(1) << 52);
}

void Tally::add(const Reordering &reordering, Element term) {
  ++count;
  double value = asDouble(term.word);
  double magnitude = std::abs(value);
  if (term.taint & unspecified) {
    isOpen = true;
    return;
  }
  hasNaN |= std::isnan(value);
  if (term.taint & looseSign)
    signVaries |= reordering.isProduct || value != 0;
  double own = getError(term.taint);
  if (own > 0)
    error += reordering.isProduct ? own / magnitude : own;
  if (value == 0 || !std::isfinite(value))
    return;
  if (!reordering.isProduct) {
    reach += magnitude;
    depth = std::max<float>(depth, -getLowestBit(value));
    return;
  }
  double logarithm = std::log2(magnitude);
  reach += std::max(logarithm, 0.0);
  depth = std::max(depth, 0.0f) - std::min(logarithm, 0.0);
  digits += logarithm - getLowestBit(value);
}

Taint Tally::getSumFreedom(const Reordering &reordering, double result) const {
  Scalar type = reordering.type;
  // Each addition errs by at most half a spacing, in our order as in theirs.
  double rounding = count * type.getEpsilon() * (reach + error);
  // No partial sum rounds if all are small multiples of one power of two.
  if (error == 0 && (reach == 0 || std::ldexp(reach, static_cast<int>(depth)) <=
                                       2 / type.getEpsilon()))
    rounding = 0;
  if (signVaries || !(reach + error + rounding <= type.getLargest()))
    return unspecified;
  if (!std::isfinite(result))
    return std::isnan(result) ? looseSign : 0;
  if (reordering.mayFlush && depth >= type.getMaxExponent())
    rounding += count * type.getLeastNormal();
  // Partial sums start from zeros, and MLIR's identity for a sum is +0.
  return (result == 0 ? looseSign : 0) | encodeError(error + rounding);
}

Taint Tally::getProductFreedom(Scalar type, double result) const {
  double relative = error;
  if (error > 0 || digits > type.precision - 1e-3)
    relative += count * type.getEpsilon();
  if (!(relative < 1) || reach + 2 * relative >= type.getMaxExponent() ||
      depth + 2 * relative >= type.getMaxExponent() - 1)
    return unspecified;
  Taint sign = signVaries || std::isnan(result) ? looseSign : 0;
  if (!std::isfinite(result))
    return sign;
  return sign |
         allowError(type, result, std::abs(result) * std::expm1(relative));
}

void Tally::settle(const Reordering &reordering, Element &result) const {
  double value = asDouble(result.word);
  if (result.taint & undefined)
    return;
  if (hasNaN || isOpen)
    result.taint = hasNaN ? looseSign : unspecified;
  else if (reordering.isProduct)
    result.taint = getProductFreedom(reordering.type, value);
  else
    result.taint = getSumFreedom(reordering, value);
}

} // namespace tilefuzz::interp
