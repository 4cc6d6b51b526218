// The freedom of an elementwise op's result has two sources: the op itself with
// its flags, and its operands. For the second, the op is run again on the
// extremes of what the operands may be.

#include "oracle/interpreter/Freedom.h"

#include "oracle/interpreter/Kernels.h"

#include "mlir/Dialect/ArmSME/IR/ArmSME.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

#include <cmath>

namespace tilefuzz::interp {

using Family = Latitude::Family;
using FastMath = arith::FastMathFlags;
using LaneOperands = std::array<Element, 3>;

bool Latitude::rulesOut(double value) const {
  return (has(FastMath::nnan) && std::isnan(value)) ||
         (has(FastMath::ninf) && std::isinf(value));
}

static Family getFamily(Operation *op) {
  using namespace math;
  auto is = [](Family family) { return [family](auto) { return family; }; };
  return llvm::TypeSwitch<Operation *, Family>(op)
      .Case<arith::AddFOp, arith::SubFOp, LLVM::FAddOp>(is(Family::Sum))
      .Case<arith::MulFOp, LLVM::FMulOp>(is(Family::Product))
      .Case<arith::DivFOp>(is(Family::Quotient))
      .Case<SqrtOp>(is(Family::SquareRoot))
      .Case<vector::FMAOp, LLVM::FMulAddOp>(is(Family::MultiplyAdd))
      .Case([](FmaOp fma) {
        return fma.getFastmath() == FastMath::none ? Family::Plain
                                                   : Family::MultiplyAdd;
      })
      .Case<arith::TruncFOp>(is(Family::Narrowing))
      .Case<arith::RemFOp>(is(Family::Remainder))
      .Case<arith::CmpFOp>(is(Family::Comparison))
      .Case<ClampFOp>(is(Family::Clamp))
      .Case<arith::MaxNumFOp, arith::MinNumFOp, LLVM::MaxNumOp, LLVM::MinNumOp>(
          is(Family::EitherZero))
      .Case<arith::NegFOp, AbsFOp, CopySignOp>(is(Family::SignBit))
      .Case<arith::BitcastOp, tensor::BitcastOp>(is(Family::Bitcast))
      .Case<arith::SelectOp, LLVM::SelectOp>(is(Family::Select))
      .Case<Atan2Op, CbrtOp, CoshOp, ExpOp, Exp2Op, PowFOp, RsqrtOp>(
          is(Family::Library))
      .Case<FPowIOp>(is(Family::Power))
      .Case<ExpM1Op, Log1pOp, AcosOp, AcoshOp, AsinOp, AsinhOp, AtanOp, AtanhOp,
            ErfOp, ErfcOp, LogOp, Log10Op, Log2Op, SinhOp, TanhOp>(
          is(Family::Cancelling))
      .Case<CosOp, SinOp, SincosOp, TanOp>(is(Family::Periodic))
      .Default(is(Family::Plain));
}

/// The type of the floats in `factor` before they were widened.
static Type getNarrowType(Value factor) {
  if (Operation *part = factor.getDefiningOp();
      isa_and_present<vector::ExtractOp, vector::ScalableExtractOp>(part))
    factor = part->getOperand(0);
  if (auto widening = factor.getDefiningOp<arith::ExtFOp>())
    factor = widening.getIn();
  return getElementTypeOrSelf(factor);
}

/// Whether a sum of products in `op` may run on a matrix unit for bf16, all of
/// which flush subnormals.
static bool mayFlushSubnormals(Operation *op, Scalar type) {
  return type.width == 32 && llvm::any_of(op->getOperands(), [](Value factor) {
           return getNarrowType(factor).isBF16();
         });
}

/// Whether the products of `op` may first be added to those of the next outer
/// product, as they are in SME's two-way instructions.
static bool mayPairProducts(Operation *op) {
  auto isWidening = [](Operation *each) {
    if (!isa<vector::OuterProductOp, arm_sme::OuterProductOp>(each))
      return false;
    auto type = cast<VectorType>(each->getResult(0).getType());
    Type narrow = getNarrowType(each->getOperand(0));
    return type.isScalable() && type.getElementType().isF32() &&
           (narrow.isF16() || narrow.isBF16());
  };
  Operation *whole =
      isa<vector::MaskOp>(op->getParentOp()) ? op->getParentOp() : op;
  return isWidening(op) && whole->hasOneUse() &&
         isWidening(*whole->user_begin());
}

Latitude getProductLatitude(Operation *op, Scalar type) {
  return {Family::Product,
          mayPairProducts(op) ? FastMath::contract | FastMath::reassoc
                              : FastMath::contract,
          mayFlushSubnormals(op, type)};
}

/// A contraction whose reduction has one step, or none left, has this form.
static bool addsToOutput(Operation *product, linalg::LinalgOp structured) {
  return product->hasOneUse() &&
         llvm::any_of((*product->user_begin())->getOperands(), [&](Value v) {
           return llvm::is_contained(structured.getRegionOutputArgs(), v);
         });
}

Latitude getLatitude(Operation *op) {
  Latitude latitude{getFamily(op)};
  if (auto fastMath = dyn_cast<arith::ArithFastMathInterface>(op))
    if (arith::FastMathFlagsAttr flags = fastMath.getFastMathFlagsAttr())
      latitude.flags = flags.getValue();
  // Such a body is a contraction, whose vector form is a fused multiply-add.
  auto structured = dyn_cast<linalg::LinalgOp>(op->getParentOp());
  if (latitude.family == Family::Product && structured &&
      (structured.getNumReductionLoops() > 0 || addsToOutput(op, structured)) &&
      llvm::all_of(op->getUsers(),
                   llvm::IsaPred<arith::AddFOp, arith::SubFOp>)) {
    latitude.flags = latitude.flags | FastMath::contract;
    latitude.mayFlush =
        mayFlushSubnormals(op, Scalar::of(op->getResult(0).getType()));
  }
  return latitude;
}

double getSpacing(Scalar type, double magnitude) {
  return std::max(magnitude, type.getLeastNormal()) * type.getEpsilon();
}

Taint allowError(Scalar type, double value, double error) {
  if (!(std::abs(value) + error <= type.getLargest()))
    return error == 0 ? 0 : unspecified;
  return encodeError(error);
}

/// MLIR states no accuracy for its math functions. These bounds admit the usual
/// libraries, and MLIR's own polynomials.
static double getLibraryTolerance(Scalar type, const Latitude &latitude) {
  bool isApproximate = latitude.has(FastMath::afn);
  if (type.width == 16)
    return type.precision == 8 ? 5e-2 : 1e-2;
  if (type.width == 32)
    return isApproximate ? 1e-3 : 1e-5;
  return isApproximate ? 1e-6 : 1e-12;
}

static bool isSubnormal(Scalar type, double value) {
  return value != 0 && std::abs(value) < type.getLeastNormal();
}

static bool isSignalling(double value) {
  return std::isnan(value) && !(asWord(value) & int64_t(1) << 51);
}

/// Under `reassoc`, other partial results take the place of this one. They are
/// as large as the operands, and could overflow or vanish near the type's ends.
static Taint allowRegrouping(Family family, Scalar type, double a, double b,
                             double result) {
  double largest = std::max({std::abs(a), std::abs(b), std::abs(result)});
  if (family == Family::Sum)
    return largest <= type.getLargest() / 4
               ? encodeError(2 * getSpacing(type, largest))
               : unspecified;
  int halfRange = type.getMaxExponent() / 2;
  auto isExtreme = [&](double x) {
    return x != 0 && !(std::abs(std::logb(x)) <= halfRange);
  };
  if (isExtreme(a) || isExtreme(b) || isExtreme(result))
    return unspecified;
  return encodeError(2 * getSpacing(type, std::abs(result)));
}

/// The freedom of a float that is computed from exact operands.
static Taint getOwnFreedom(const Arithmetic &arithmetic,
                           const LaneOperands &operands, Element computed) {
  const Latitude &latitude = arithmetic.latitude;
  Family family = latitude.family;
  Scalar type = arithmetic.out;
  double a = asDouble(operands[0].word);
  double b = asDouble(operands[1].word);
  double c = asDouble(operands[2].word);
  double result = asDouble(computed.word);
  if (family == Family::Bitcast)
    return 0;

  Taint taint = 0;
  auto allow = [&](double error) {
    taint = unite(taint, allowError(type, result, error));
  };
  bool isRounded = computed.taint & rounded;
  bool isArithmetic = family == Family::Sum || family == Family::Product ||
                      family == Family::Quotient;
  if (family == Family::EitherZero && (isSignalling(a) || isSignalling(b)))
    return unspecified;
  if (family == Family::MultiplyAdd) {
    double unfused = type.round(type.round(a * b) + c);
    if (std::isnan(unfused) != std::isnan(result))
      return unspecified;
    if (unfused != result && !std::isnan(result))
      allow(std::abs(unfused - result));
    else if (asWord(unfused) != asWord(result))
      taint |= looseSign;
  }
  if (latitude.has(FastMath::reassoc) && isArithmetic && !std::isnan(a) &&
      !std::isnan(b))
    taint = unite(taint, allowRegrouping(family, type, a, b, result));
  if (std::isnan(result))
    return taint | (family == Family::SignBit ? 0 : looseSign);

  double spacing = getSpacing(type, std::abs(result));
  if ((result == 0 && latitude.has(FastMath::nsz)) ||
      (family == Family::EitherZero && a == b && asWord(a) != asWord(b)))
    taint |= looseSign;
  if (family == Family::Clamp && b > c)
    return unspecified;
  // The op that takes this result may see it before it is rounded.
  if (isRounded && latitude.has(FastMath::contract) && family != Family::Sum &&
      family < Family::Library)
    allow(spacing);
  if (latitude.mayFlush && (isSubnormal(type, a) || isSubnormal(type, b)))
    allow(std::abs(result));
  if (family == Family::Quotient && latitude.has(FastMath::arcp) && b != 0 &&
      std::isfinite(b)) {
    if (isSubnormal(type, b) || isSubnormal(type, 1 / b))
      return unspecified;
    if (a != 0 && std::isfinite(a))
      allow(2 * spacing);
  }
  if (family == Family::Power && a != 0 && std::abs(a) != 1 && result != 0 &&
      std::isfinite(result))
    allow(std::abs(result) *
          std::expm1(std::abs(static_cast<double>(operands[1].word)) *
                     type.getEpsilon()));
  bool isApproximate =
      family >= Family::Library ||
      (latitude.has(FastMath::afn) &&
       (family == Family::Quotient || family == Family::SquareRoot));
  if (isApproximate && std::isfinite(result))
    allow(getLibraryTolerance(type, latitude) * std::abs(result) +
          (family >= Family::Cancelling ? 4 * type.getEpsilon()
                                        : type.getLeastNormal()));
  return taint;
}

/// The ends of what a float may be, and the zeros if they lie between.
static SmallVector<int64_t, 10> listExtremes(Scalar type, Element element) {
  SmallVector<int64_t, 10> words{element.word};
  double value = asDouble(element.word);
  if (double error = getError(element.taint); error > 0) {
    words.append(
        {asWord(type.round(value - error)), asWord(type.round(value + error))});
    if (error >= std::abs(value))
      words.append({asWord(0.0), asWord(-0.0)});
  }
  if (element.taint & looseSign)
    for (size_t index = 0, count = words.size(); index < count; ++index)
      words.push_back(words[index] ^ INT64_MIN);
  return words;
}

/// The freedom that `result` needs, to stand for `other` as well.
static Taint cover(Scalar type, int64_t result, Element other, bool signsVary) {
  if (other.taint & (undefined | unspecified))
    return unspecified;
  if (!type.isFloat() || other.word == result)
    return other.word == result ? other.taint : unspecified;
  double value = asDouble(result);
  double otherValue = asDouble(other.word);
  if (std::isnan(value) || std::isnan(otherValue))
    return std::isnan(value) && std::isnan(otherValue) ? looseSign
                                                       : unspecified;
  Taint taint = other.taint & looseSign;
  if ((signsVary || value == otherValue) && (result ^ other.word) < 0) {
    taint |= looseSign;
    otherValue = -otherValue;
  }
  double distance = value == otherValue ? 0 : std::abs(value - otherValue);
  return taint | allowError(type, value, distance + getError(other.taint));
}

/// Whether the extremes of the operands fail to bound the result.
static bool variesWithin(Family family, const LaneOperands &operands) {
  double error = getError(operands[0].taint) + getError(operands[1].taint);
  if (family == Family::Bitcast)
    return true;
  if (error == 0)
    return false;
  if (family == Family::Comparison)
    return std::abs(asDouble(operands[0].word) - asDouble(operands[1].word)) <=
           error;
  return family == Family::Remainder ||
         (family == Family::Periodic && error > 1.0 / 64);
}

static Taint tryExtremes(const Arithmetic &arithmetic, Machine &m,
                         const LaneOperands &operands, unsigned arity,
                         int64_t result) {
  if (variesWithin(arithmetic.latitude.family, operands))
    return unspecified;
  SmallVector<SmallVector<int64_t, 10>, 3> extremes;
  Dims counts;
  bool signsVary = false;
  for (Element operand : ArrayRef(operands).take_front(arity)) {
    extremes.push_back(listExtremes(arithmetic.in, operand));
    counts.push_back(extremes.back().size());
    signsVary |= (operand.taint & looseSign) != 0;
  }
  Taint taint =
      std::isnan(asDouble(result)) && arithmetic.out.isFloat() ? looseSign : 0;
  Dims index(arity, 0);
  do {
    LaneOperands given;
    std::array<Lanes, 3> lanes;
    for (auto [place, source] : llvm::enumerate(spreadOperands(arity))) {
      given[place].word = extremes[source][index[source]];
      lanes[place] = {&given[place].word, &given[place].taint, 1};
    }
    Element other;
    // No kernel that takes a float traps.
    (void)arithmetic.kernel(
        {m, arithmetic.in, arithmetic.out, arithmetic.option,
         Lanes{&other.word, &other.taint, 1}, lanes, arity});
    if (arithmetic.out.isFloat())
      other.taint = getOwnFreedom(arithmetic, given, other);
    taint = unite(taint, cover(arithmetic.out, result, other, signsVary));
  } while (!(taint & unspecified) && advance(index, counts));
  return taint;
}

/// Sums and products are most of the work, and their errors have a formula.
static std::optional<double> findError(const Arithmetic &arithmetic,
                                       const LaneOperands &operands,
                                       double result) {
  Family family = arithmetic.latitude.family;
  if ((family != Family::Sum && family != Family::Product) ||
      !std::isfinite(result) ||
      (operands[0].taint | operands[1].taint) & looseSign)
    return std::nullopt;
  double aError = getError(operands[0].taint);
  double bError = getError(operands[1].taint);
  double error = family == Family::Sum
                     ? aError + bError
                     : std::abs(asDouble(operands[0].word)) * bError +
                           std::abs(asDouble(operands[1].word)) * aError +
                           aError * bError;
  return error + getSpacing(arithmetic.out, std::abs(result) + error);
}

static Taint getSelectedFreedom(Scalar type, const LaneOperands &operands) {
  Element chosen = operands[operands[0].word ? 1 : 2];
  Element other = operands[operands[0].word ? 2 : 1];
  Taint taint = chosen.taint & ~undefined;
  if (operands[0].taint & unspecified)
    taint = unite(taint, cover(type, chosen.word, other, true));
  return taint;
}

static Taint getLaneFreedom(const Arithmetic &arithmetic,
                            const KernelCall &call, int64_t lane) {
  const Latitude &latitude = arithmetic.latitude;
  Element computed = call.result.get(lane);
  LaneOperands operands;
  Taint inherited = 0;
  for (auto [operand, lanes] : llvm::zip_equal(operands, call.operands)) {
    operand = lanes.get(lane);
    // Only the exponent of math.fpowi is an integer beside a float, and a zero
    // there gives 1 whatever its sign.
    if (latitude.has(FastMath::nsz) && call.in.isFloat() &&
        asDouble(operand.word) == 0 && latitude.family != Family::Power)
      operand.taint |= looseSign;
    inherited |= operand.taint;
  }
  if (latitude.family == Family::Select)
    return getSelectedFreedom(call.out, operands);
  if (inherited & unspecified)
    return unspecified;
  Taint own =
      call.out.isFloat() ? getOwnFreedom(arithmetic, operands, computed) : 0;
  if (!inherited || own & unspecified)
    return own;
  double result = asDouble(computed.word);
  if (std::optional<double> error = findError(arithmetic, operands, result))
    return (own & looseSign) |
           allowError(call.out, result, *error + getError(own));
  return unite(own, tryExtremes(arithmetic, call.machine, operands, call.arity,
                                computed.word));
}

static bool hasRoundingOrNaN(Lanes lanes) {
  uint64_t found = 0;
  for (int64_t lane = 0; lane < lanes.size; ++lane)
    found |= (lanes.taints[lane] & rounded) |
             static_cast<uint64_t>(asWord(INFINITY) -
                                   (lanes.words[lane] & INT64_MAX)) >>
                 63;
  return found != 0;
}

void addFreedom(const Arithmetic &arithmetic, const KernelCall &call,
                bool inherits) {
  const Latitude &latitude = arithmetic.latitude;
  auto [a, b, c] = call.operands;
  Family family = latitude.family;
  // Most lanes of most ops have no freedom, and that must be quick to see.
  bool isAlwaysFree =
      (latitude.flags & ~FastMath::contract) != FastMath::none ||
      latitude.mayFlush || family >= Family::Library ||
      family == Family::MultiplyAdd || family == Family::Clamp ||
      family == Family::EitherZero;
  if (!isAlwaysFree && !inherits && !hasRoundingOrNaN(call.result))
    return;
  Taint freeing = latitude.has(FastMath::contract) ? rounded : 0;
  bool givesFloats = call.out.isFloat();
  for (int64_t lane = 0; lane < call.result.size; ++lane) {
    Taint &taint = call.result.taints[lane];
    bool isFree =
        isAlwaysFree || taint & freeing ||
        (a.taints[lane] | b.taints[lane] | c.taints[lane]) & ~undefined ||
        (givesFloats && std::isnan(asDouble(call.result.words[lane])));
    taint = taint & undefined ? taint & undefined
            : isFree          ? getLaneFreedom(arithmetic, call, lane)
                              : 0;
  }
}

} // namespace tilefuzz::interp
