// The floating-point ops of arith and math. Each is computed in double, with a
// residual that says whether that was exact, and then rounded to its type.

#include "oracle/interpreter/Kernels.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include <cmath>

namespace tilefuzz::interp {

namespace {

struct Estimate {
  double value;
  /// The sign of the true result less `value`. NaN where it is not known.
  double residual = 0;
};

/// Tells quickly which doubles are zeros or normal numbers of a type.
class NormalRange {
public:
  explicit NormalRange(Scalar type)
      : droppedBits((uint64_t(1) << (53 - type.precision)) - 1),
        least(uint64_t(1024 - type.getMaxExponent()) << 52),
        span(uint64_t(2 * type.getMaxExponent()) << 52) {}

  bool contains(double value) const {
    uint64_t magnitude = asWord(value) & INT64_MAX;
    // Without branches: zeros are frequent, and come at random.
    uint64_t isOutside = magnitude - least >= span;
    return ((magnitude & droppedBits) | (magnitude & -isOutside)) == 0;
  }

private:
  uint64_t droppedBits;
  uint64_t least;
  uint64_t span;
};

} // namespace

static void noteRounding(const KernelCall &call, int64_t lane) {
  call.machine.outcome.hasRounded = true;
  if (call.machine.options.tracksFreedom)
    call.result.taints[lane] |= rounded;
}

/// Rounds once, as if from the true result, and notes it if that is inexact.
LLVM_ATTRIBUTE_NOINLINE static double
roundResult(const KernelCall &call, int64_t lane, Estimate estimate,
            std::array<double, 3> operands) {
  auto [value, residual] = estimate;
  auto isFinite = [](double x) { return std::isfinite(x); };
  // MLIR does not say whether such a result saturates.
  if (call.out.overflows(value)) {
    call.result.taints[lane] = poison;
    return 0;
  }
  // Infinities and NaNs that come in go out exactly.
  if (std::isnan(value) ||
      (std::isinf(value) && !llvm::all_of(operands, isFinite)))
    return value;
  // An odd last bit keeps the second rounding from taking this for a tie.
  if (call.out.width < 64 && (residual < 0 || residual > 0) &&
      (asWord(value) & 1) == 0)
    value = std::nextafter(value, std::copysign(INFINITY, residual));
  double nearest = call.out.round(value);
  if (nearest != value || residual != 0)
    noteRounding(call, lane);
  return nearest;
}

/// A kernel for `Compute`, which gives an `Estimate` from up to three doubles.
template <auto Compute>
static LogicalResult mapRounding(const KernelCall &call) {
  NormalRange range(call.out);
  int64_t *__restrict result = call.result.words;
  const int64_t *as = call.operands[0].words;
  const int64_t *bs = call.operands[1].words;
  const int64_t *cs = call.operands[2].words;
  for (int64_t lane = 0, size = call.result.size; lane < size; ++lane) {
    double a = asDouble(as[lane]);
    double b = asDouble(bs[lane]);
    Estimate estimate = Compute(a, b, asDouble(cs[lane]));
    if (LLVM_UNLIKELY(estimate.residual != 0 ||
                      !range.contains(estimate.value)))
      estimate.value =
          call.result.taints[lane]
              ? 0
              : roundResult(call, lane, estimate, {a, b, asDouble(cs[lane])});
    result[lane] = asWord(estimate.value);
  }
  return success();
}

/// A kernel for `Compute`, which gives a double that needs no rounding, or a
/// bool.
template <auto Compute>
static LogicalResult mapExact(const KernelCall &call) {
  auto [a, b, c] = call.operands;
  Lanes result = call.result;
  for (int64_t lane = 0; lane < result.size; ++lane) {
    auto value = Compute(asDouble(a.words[lane]), asDouble(b.words[lane]),
                         asDouble(c.words[lane]));
    if constexpr (std::is_same_v<decltype(value), bool>)
      result.words[lane] = -static_cast<int64_t>(value);
    else
      result.words[lane] = asWord(value);
  }
  return success();
}

template <auto Compute>
constexpr Kernel mapUnary =
    mapExact<[](double a, double, double) { return Compute(a); }>;

/// Knuth's two-sum.
static Estimate sum(double a, double b, double = 0) {
  double value = a + b;
  double fromB = value - a;
  return {value, (a - (value - fromB)) + (b - fromB)};
}

/// Below this, a residual may itself be lost to underflow.
constexpr double tiny = 0x1p-960;

static Estimate product(double a, double b, double = 0) {
  // Two numbers that fit a float, as most do, have an exact product.
  if (static_cast<float>(a) == a && static_cast<float>(b) == b)
    return {a * b};
  if (a != 0 && b != 0 && std::abs(a * b) < tiny)
    return {a * b, NAN};
  return {a * b, std::fma(a, b, -(a * b))};
}

static Estimate quotient(double a, double b, double) {
  double value = a / b;
  if (a == 0 || b == 0 || std::isinf(b))
    return {value};
  if (std::abs(a) < tiny)
    return {value, NAN};
  return {value, std::fma(-value, b, a) * std::copysign(1.0, b)};
}

static Estimate fusedSum(double a, double b, double c) {
  Estimate multiplied = product(a, b);
  if (multiplied.residual == 0)
    return sum(multiplied.value, c);
  // Inexact even if `c` cancels the error: a target may round the product.
  return {std::fma(a, b, c), NAN};
}

static Estimate squareRoot(double a, double, double) {
  double value = std::sqrt(a);
  return {value, a > 0 && a < tiny ? NAN : std::fma(-value, value, a)};
}

/// Libraries agree only on the special values that C fixes: exp(0), log(1).
static Estimate approximate(double value, double a, double b) {
  auto isSpecial = [](double x) {
    return x == 0 || std::abs(x) == 1 || !std::isfinite(x);
  };
  return {value, isSpecial(value) && (isSpecial(a) || isSpecial(b)) ? 0 : NAN};
}

template <double (*Function)(double)>
constexpr Kernel mapLibm = mapRounding<[](double a, double, double) {
  return approximate(Function(a), a, a);
}>;

template <double (*Function)(double, double)>
constexpr Kernel mapLibm2 = mapRounding<[](double a, double b, double) {
  return approximate(Function(a, b), a, b);
}>;

static double reciprocalRoot(double a) { return 1 / std::sqrt(a); }

static double minimum(double a, double b, double = 0) {
  if (std::isunordered(a, b))
    return NAN;
  return a == b ? asDouble(asWord(a) | asWord(b)) : std::min(a, b);
}

static double maximum(double a, double b, double = 0) {
  if (std::isunordered(a, b))
    return NAN;
  return a == b ? asDouble(asWord(a) & asWord(b)) : std::max(a, b);
}

constexpr Kernel minNumber =
    mapExact<[](double a, double b, double) { return std::fmin(a, b); }>;
constexpr Kernel maxNumber =
    mapExact<[](double a, double b, double) { return std::fmax(a, b); }>;

static LogicalResult integerPower(const KernelCall &call) {
  for (int64_t lane = 0; lane < call.result.size; ++lane) {
    double base = asDouble(call.operands[0].words[lane]);
    int64_t exponent = call.operands[1].words[lane];
    // A double loses the parity of a long exponent.
    double magnitude = std::pow(std::abs(base), exponent);
    Estimate power =
        approximate(exponent % 2 ? std::copysign(magnitude, base) : magnitude,
                    base, exponent);
    call.result.words[lane] =
        call.result.taints[lane]
            ? 0
            : asWord(roundResult(call, lane, power, {base}));
  }
  return success();
}

template <bool IsSigned>
static LogicalResult fromInteger(const KernelCall &call) {
  NormalRange range(call.out);
  for (int64_t lane = 0; lane < call.result.size; ++lane) {
    int64_t word = call.result.taints[lane] ? 0 : call.operands[0].words[lane];
    uint64_t bits = IsSigned ? word : call.in.asUnsigned(word);
    // Each half converts exactly.
    double high = IsSigned ? double(word >> 32) : double(bits >> 32);
    Estimate value = sum(high * 0x1p32, static_cast<uint32_t>(bits));
    if (value.residual != 0 || !range.contains(value.value))
      value.value = roundResult(call, lane, value, {});
    call.result.words[lane] = asWord(value.value);
  }
  return success();
}

template <bool IsSigned>
static LogicalResult toInteger(const KernelCall &call) {
  double limit = std::ldexp(1.0, call.out.width - IsSigned);
  for (int64_t lane = 0; lane < call.result.size; ++lane) {
    double value = std::trunc(asDouble(call.operands[0].words[lane]));
    if (!(value < limit && value >= (IsSigned ? -limit : 0))) {
      call.result.taints[lane] |= poison;
      value = 0;
    }
    call.result.words[lane] = IsSigned
                                  ? static_cast<int64_t>(value)
                                  : call.out.wrap(static_cast<uint64_t>(value));
  }
  return success();
}

static LogicalResult bitcast(const KernelCall &call) {
  for (int64_t lane = 0; lane < call.result.size; ++lane)
    call.result.words[lane] =
        call.out.fromBits(call.in.toBits(call.operands[0].words[lane]));
  return success();
}

static LogicalResult isNormal(const KernelCall &call) {
  NormalRange range(call.in);
  for (int64_t lane = 0; lane < call.result.size; ++lane) {
    double value = asDouble(call.operands[0].words[lane]);
    call.result.words[lane] = value != 0 && range.contains(value) ? -1 : 0;
  }
  return success();
}

/// Bit N of the option is the result for: less, equal, greater, unordered.
static LogicalResult compareFloats(const KernelCall &call) {
  for (int64_t lane = 0; lane < call.result.size; ++lane) {
    double a = asDouble(call.operands[0].words[lane]);
    double b = asDouble(call.operands[1].words[lane]);
    unsigned order = (a == b) + 2 * (a > b) + 3 * std::isunordered(a, b);
    call.result.words[lane] = -static_cast<int64_t>(call.option >> order & 1);
  }
  return success();
}

static Action decodeCmpF(arith::CmpFOp op, Decoder &d) {
  unsigned outcomes = 0;
  for (auto [bit, other] :
       llvm::enumerate(std::array<double, 4>{1, 0, -1, NAN}))
    outcomes |= arith::applyCmpPredicate(op.getPredicate(), APFloat(0.0),
                                         APFloat(other))
                << bit;
  return decodeElementwise(op, d, compareFloats, outcomes);
}

/// The option is an llvm::RoundingMode.
static LogicalResult truncateWithMode(const KernelCall &call) {
  const llvm::fltSemantics &semantics = getSemantics(call.out.getFloatType());
  for (int64_t lane = 0; lane < call.result.size; ++lane) {
    double wide = asDouble(call.operands[0].words[lane]);
    if (call.out.overflows(wide)) {
      call.result.taints[lane] = poison;
      wide = 0;
    }
    APFloat narrow(wide);
    bool isInexact = false;
    narrow.convert(semantics, llvm::RoundingMode(call.option), &isInexact);
    if (isInexact && !call.result.taints[lane])
      noteRounding(call, lane);
    call.result.words[lane] = asWord(narrow.convertToDouble());
  }
  return success();
}

static Action decodeTruncF(arith::TruncFOp op, Decoder &d) {
  using enum arith::RoundingMode;
  using llvm::RoundingMode;
  for (auto [mode, llvmMode] :
       {std::pair(downward, RoundingMode::TowardNegative),
        {upward, RoundingMode::TowardPositive},
        {toward_zero, RoundingMode::TowardZero},
        {to_nearest_away, RoundingMode::NearestTiesToAway}})
    if (op.getRoundingmode() == mode)
      return decodeElementwise(op, d, truncateWithMode,
                               static_cast<unsigned>(llvmMode));
  return decodeElementwise(
      op, d, mapRounding<[](double a, double, double) { return Estimate{a}; }>);
}

static Action decodeSincos(math::SincosOp op, Decoder &d) {
  return decodeElementwise(op, d, {mapLibm<std::sin>, mapLibm<std::cos>});
}

constexpr Kernel subtractFloats =
    mapRounding<[](double a, double b, double) { return sum(a, -b); }>;
constexpr Kernel divideFloats = mapRounding<quotient>;
constexpr Kernel exponential = mapLibm<std::exp>;

Kernel findFloatCombiner(arith::AtomicRMWKind kind) {
  using enum arith::AtomicRMWKind;
  for (auto [known, kernel] :
       {std::pair<arith::AtomicRMWKind, Kernel>(addf, mapRounding<sum>),
        {mulf, mapRounding<product>},
        {minimumf, mapExact<minimum>},
        {maximumf, mapExact<maximum>},
        {minnumf, minNumber},
        {maxnumf, maxNumber}})
    if (known == kind)
      return kernel;
  return nullptr;
}

static void addTranscendentals(OpTable &table) {
  addElementwise<math::AcosOp>(table, mapLibm<std::acos>);
  addElementwise<math::AcoshOp>(table, mapLibm<std::acosh>);
  addElementwise<math::AsinOp>(table, mapLibm<std::asin>);
  addElementwise<math::AsinhOp>(table, mapLibm<std::asinh>);
  addElementwise<math::AtanOp>(table, mapLibm<std::atan>);
  addElementwise<math::Atan2Op>(table, mapLibm2<std::atan2>);
  addElementwise<math::AtanhOp>(table, mapLibm<std::atanh>);
  addElementwise<math::CbrtOp>(table, mapLibm<std::cbrt>);
  addElementwise<math::CosOp>(table, mapLibm<std::cos>);
  addElementwise<math::CoshOp>(table, mapLibm<std::cosh>);
  addElementwise<math::ErfOp>(table, mapLibm<std::erf>);
  addElementwise<math::ErfcOp>(table, mapLibm<std::erfc>);
  addElementwise<math::ExpOp>(table, exponential);
  addElementwise<math::Exp2Op>(table, mapLibm<std::exp2>);
  addElementwise<math::ExpM1Op>(table, mapLibm<std::expm1>);
  addElementwise<math::FPowIOp>(table, integerPower);
  addElementwise<math::LogOp>(table, mapLibm<std::log>);
  addElementwise<math::Log10Op>(table, mapLibm<std::log10>);
  addElementwise<math::Log1pOp>(table, mapLibm<std::log1p>);
  addElementwise<math::Log2Op>(table, mapLibm<std::log2>);
  addElementwise<math::PowFOp>(table, mapLibm2<std::pow>);
  addElementwise<math::RsqrtOp>(table, mapLibm<reciprocalRoot>);
  addElementwise<math::SinOp>(table, mapLibm<std::sin>);
  addElementwise<math::SinhOp>(table, mapLibm<std::sinh>);
  addElementwise<math::TanOp>(table, mapLibm<std::tan>);
  addElementwise<math::TanhOp>(table, mapLibm<std::tanh>);
  table.add(decodeSincos);
}

static void addExactMath(OpTable &table) {
  using Unary = double (*)(double);
  addElementwise<math::AbsFOp>(table, mapUnary<Unary(std::fabs)>);
  addElementwise<math::CeilOp>(table, mapUnary<Unary(std::ceil)>);
  addElementwise<math::FloorOp>(table, mapUnary<Unary(std::floor)>);
  addElementwise<math::RoundOp>(table, mapUnary<Unary(std::round)>);
  addElementwise<math::RoundEvenOp>(table, mapUnary<Unary(std::nearbyint)>);
  addElementwise<math::TruncOp>(table, mapUnary<Unary(std::trunc)>);
  addElementwise<math::CopySignOp>(
      table,
      mapExact<[](double a, double b, double) { return std::copysign(a, b); }>);
  addElementwise<math::ClampFOp>(
      table, mapExact<[](double a, double low, double high) {
        return maximum(minimum(a, high), low);
      }>);
  addElementwise<math::IsFiniteOp>(
      table, mapUnary<[](double a) { return std::isfinite(a); }>);
  addElementwise<math::IsInfOp>(
      table, mapUnary<[](double a) { return std::isinf(a); }>);
  addElementwise<math::IsNaNOp>(
      table, mapUnary<[](double a) { return std::isnan(a); }>);
  addElementwise<math::IsNormalOp>(table, isNormal);
}

void addFloatOps(OpTable &table) {
  addElementwise<arith::AddFOp>(table, mapRounding<sum>);
  addElementwise<arith::SubFOp>(table, subtractFloats);
  addElementwise<arith::MulFOp>(table, mapRounding<product>);
  addElementwise<arith::DivFOp>(table, divideFloats);
  addElementwise<math::FmaOp, vector::FMAOp, LLVM::FMulAddOp>(
      table, mapRounding<fusedSum>);
  addElementwise<math::SqrtOp>(table, mapRounding<squareRoot>);
  addElementwise<arith::RemFOp>(
      table,
      mapExact<[](double a, double b, double) { return std::fmod(a, b); }>);
  addElementwise<arith::NegFOp>(table, mapUnary<[](double a) { return -a; }>);
  addElementwise<arith::MinimumFOp>(table, mapExact<minimum>);
  addElementwise<arith::MaximumFOp>(table, mapExact<maximum>);
  addElementwise<arith::MinNumFOp>(table, minNumber);
  addElementwise<arith::MaxNumFOp>(table, maxNumber);
  addElementwise<arith::ExtFOp>(table, mapUnary<[](double a) { return a; }>);
  addElementwise<arith::SIToFPOp>(table, fromInteger<true>);
  addElementwise<arith::UIToFPOp>(table, fromInteger<false>);
  addElementwise<arith::FPToSIOp>(table, toInteger<true>);
  addElementwise<arith::FPToUIOp>(table, toInteger<false>);
  addElementwise<arith::BitcastOp, tensor::BitcastOp>(table, bitcast);
  table.add(decodeCmpF, decodeTruncF);
  addExactMath(table);
  addTranscendentals(table);
}

} // namespace tilefuzz::interp
