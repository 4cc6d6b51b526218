// Builds arithmetic, and works out the bound of each result.

#include "generators/program/Scalars.h"

#include "generators/core/Table.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"

#include <cmath>

using namespace mlir;

namespace tilefuzz::generators {

Type chooseElementType(Program &program) {
  Builder &types = program.builder;
  if (program.has(Feature::Upstream) && program.choices.chance(35))
    return types.getI32Type();
  // Old emulators get 8-bit outer products wrong, and cannot run such cases.
  return chooseWeighted<Type>(program.choices, {{44, types.getF32Type()},
                                                {15, types.getF64Type()},
                                                {8, types.getF16Type()},
                                                {8, types.getBF16Type()},
                                                {10, types.getI16Type()},
                                                {8, types.getI8Type()},
                                                {4, types.getI32Type()},
                                                {3, types.getI64Type()}});
}

Type getSumType(Type type, int64_t count) {
  if (getTermLimit(type, count) >= narrowestBound * narrowestBound)
    return type;
  return Float32Type::get(type.getContext());
}

Bound getTermLimit(Type type, int64_t count) {
  return std::floor(getExactLimit(type) / 2 / count);
}

Bound getStartLimit(Type type) { return getExactLimit(type) / 2; }

static bool isInteger(const Scalar &x) {
  return isa<IntegerType>(getElementTypeOrSelf(x.value));
}

static Scalar getConstant(Program &program, Type type, int64_t value) {
  return {program.getConstant(type, value), Bound(std::abs(value))};
}

Scalar chooseScalar(Program &program, Type type, Bound limit) {
  if (program.choices.chance(20))
    return program.addScalarArgument(type, limit);
  int64_t value = program.choices.pick({1, 2, -1, -2, 3, -3, 5, 7});
  return getConstant(program, type, std::abs(value) <= limit ? value : 1);
}

template <typename FloatOp, typename IntegerOp>
static Scalar createBinary(Program &program, Scalar x, Scalar y, Bound bound) {
  if (!isInteger(x))
    return {program.create<FloatOp>(x.value, y.value), bound};
  return {program.create<IntegerOp>(x.value, y.value),
          wrapBound(x.getType(), bound)};
}

/// `x` with another element type, by the cast `Op`.
template <typename Op>
static Scalar createCast(Program &program, Scalar x, Type element) {
  auto vector = dyn_cast<VectorType>(x.getType());
  Type type = vector ? vector.clone(element) : element;
  return {program.create<Op>(type, x.value), wrapBound(element, x.bound)};
}

static Scalar takeRemainder(Program &program, Scalar x, int64_t modulus) {
  // A float's remainder would be a library call, which no vector can make.
  if (!isInteger(x)) {
    Type integer = program.builder.getIntegerType(x.bound < 1e9 ? 32 : 64);
    Scalar whole = createCast<arith::FPToSIOp>(program, x, integer);
    return createCast<arith::SIToFPOp>(program,
                                       takeRemainder(program, whole, modulus),
                                       getElementTypeOrSelf(x.value));
  }
  Value divisor = program.getConstant(x.getType(), modulus);
  return {program.create<arith::RemSIOp>(x.value, divisor), Bound(modulus - 1)};
}

static Scalar clamp(Program &program, Scalar x, int64_t bound) {
  x = minimum(program, x, getConstant(program, x.getType(), bound));
  x = maximum(program, x, getConstant(program, x.getType(), -bound));
  return {x.value, Bound(bound)};
}

Scalar narrow(Program &program, Scalar x, Bound limit) {
  if (x.bound <= limit)
    return x;
  assert(limit >= narrowestBound && "no room was left for the data");
  int64_t modulus = 3;
  for (int64_t prime : {5, 7, 11, 13, 31})
    if (prime - 1 <= limit)
      modulus = prime;
  if (program.choices.chance(20))
    return clamp(program, x, modulus - 1);
  return takeRemainder(program, x, modulus);
}

static Scalar convertInteger(Program &program, Scalar x, Type type) {
  if (isa<FloatType>(type))
    return createCast<arith::SIToFPOp>(
        program, narrow(program, x, getExactLimit(type)), type);
  if (type.getIntOrFloatBitWidth() <
      getElementTypeOrSelf(x.value).getIntOrFloatBitWidth())
    return createCast<arith::TruncIOp>(program, x, type);
  return createCast<arith::ExtSIOp>(program, x, type);
}

Scalar convert(Program &program, Scalar x, Type type) {
  Type from = getElementTypeOrSelf(x.value);
  if (from == type)
    return x;
  if (isInteger(x))
    return convertInteger(program, x, type);
  if (isa<IntegerType>(type))
    return createCast<arith::FPToSIOp>(
        program, narrow(program, x, wrapBound(type, unbounded) - 1), type);
  if (from.getIntOrFloatBitWidth() < type.getIntOrFloatBitWidth())
    return createCast<arith::ExtFOp>(program, x, type);
  if (from.getIntOrFloatBitWidth() == type.getIntOrFloatBitWidth())
    x = createCast<arith::ExtFOp>(program, x, program.builder.getF32Type());
  return createCast<arith::TruncFOp>(
      program, narrow(program, x, getExactLimit(type)), type);
}

Scalar convertUnsigned(Program &program, Scalar x, Type type) {
  if (!isInteger(x))
    return convert(program, x, type);
  unsigned width = getElementTypeOrSelf(x.value).getIntOrFloatBitWidth();
  Scalar magnitude{x.value, std::ldexp(1.0, width)};
  if (isa<FloatType>(type) && magnitude.bound <= getExactLimit(type))
    return createCast<arith::UIToFPOp>(program, magnitude, type);
  if (isa<IntegerType>(type) && width < type.getIntOrFloatBitWidth())
    return createCast<arith::ExtUIOp>(program, magnitude, type);
  return convert(program, x, type);
}

Scalar convertIndex(Program &program, Value index, Bound bound, Type type) {
  Scalar integer = createCast<arith::IndexCastOp>(program, {index, bound},
                                                  program.builder.getI32Type());
  return convert(program, integer, type);
}

template <typename FloatOp, typename IntegerOp>
static Scalar createSum(Program &program, Scalar x, Scalar y) {
  Bound limit = getExactLimit(x.getType());
  if (x.bound + y.bound > limit) {
    x = narrow(program, x, limit / 2);
    y = narrow(program, y, limit / 2);
  }
  return createBinary<FloatOp, IntegerOp>(program, x, y, x.bound + y.bound);
}

Scalar add(Program &program, Scalar x, Scalar y) {
  return createSum<arith::AddFOp, arith::AddIOp>(program, x, y);
}

Scalar subtract(Program &program, Scalar x, Scalar y) {
  return createSum<arith::SubFOp, arith::SubIOp>(program, x, y);
}

Scalar multiply(Program &program, Scalar x, Scalar y) {
  Bound limit = getExactLimit(x.getType());
  if (x.bound * y.bound > limit) {
    x = narrow(program, x, std::sqrt(limit));
    y = narrow(program, y, limit / x.bound);
  }
  return createBinary<arith::MulFOp, arith::MulIOp>(program, x, y,
                                                    x.bound * y.bound);
}

/// An op whose result is one of its operands.
template <typename FloatOp, typename IntegerOp>
static Scalar createEither(Program &program, Scalar x, Scalar y) {
  return createBinary<FloatOp, IntegerOp>(program, x, y,
                                          std::max(x.bound, y.bound));
}

Scalar maximum(Program &program, Scalar x, Scalar y) {
  return createEither<arith::MaximumFOp, arith::MaxSIOp>(program, x, y);
}

Scalar minimum(Program &program, Scalar x, Scalar y) {
  return createEither<arith::MinimumFOp, arith::MinSIOp>(program, x, y);
}

Scalar negate(Program &program, Scalar x) {
  if (!isInteger(x))
    return {program.create<arith::NegFOp>(x.value), x.bound};
  Value zero = program.getConstant(x.getType(), 0);
  return {program.create<arith::SubIOp>(zero, x.value), x.bound};
}

Scalar accumulate(Program &program, Scalar sum, Scalar term, int64_t count) {
  assert(sum.bound <= getStartLimit(sum.getType()) && "the sum may round");
  term = narrow(program, term, getTermLimit(sum.getType(), count));
  return createBinary<arith::AddFOp, arith::AddIOp>(
      program, sum, term, sum.bound + term.bound * count);
}

Value isLess(Program &program, Scalar x, Scalar y) {
  if (isInteger(x))
    return program.create<arith::CmpIOp>(arith::CmpIPredicate::slt, x.value,
                                         y.value);
  return program.create<arith::CmpFOp>(arith::CmpFPredicate::OLT, x.value,
                                       y.value);
}

/// x < y ? -x : y, which is neither a minimum nor symmetric.
static Scalar compareAndSelect(Program &program, Scalar x, Scalar y) {
  Value less = isLess(program, x, y);
  Scalar negated = negate(program, x);
  return {program.create<arith::SelectOp>(less, negated.value, y.value),
          std::max(x.bound, y.bound)};
}

template <typename Op>
static Scalar createBitwise(Program &program, Scalar x, Scalar y) {
  return {program.create<Op>(x.value, y.value),
          wrapBound(x.getType(), 2 * std::max(x.bound, y.bound))};
}

/// Divides by an odd number from 1 to 7, which `y` gives.
template <typename Op, bool IsSigned>
static Scalar createDivision(Program &program, Scalar x, Scalar y) {
  Value low = program.create<arith::AndIOp>(
      y.value, program.getConstant(y.getType(), 7));
  Value odd =
      program.create<arith::OrIOp>(low, program.getConstant(y.getType(), 1));
  return {program.create<Op>(x.value, odd),
          IsSigned ? x.bound : wrapBound(x.getType(), unbounded)};
}

namespace {
/// What the choice of an op depends on.
struct Site {
  const Program &program;
  Type type;
  Bound bound = 0;
};
} // namespace

static bool onIntegers(const Site &site) {
  return isa<IntegerType>(getElementTypeOrSelf(site.type));
}

template <Feature Needed>
static bool onIntegersWith(const Site &site) {
  return onIntegers(site) && site.program.has(Needed);
}

template <typename Build, size_t Size>
static Build chooseOp(Program &program, const Row<Site, Build> (&table)[Size],
                      Scalar x) {
  return chooseRow(program.choices, table, Site{program, x.getType(), x.bound});
}

constexpr auto divides = onIntegersWith<Feature::Division>;
constexpr auto isUnsigned = onIntegersWith<Feature::Unsigned>;

using BinaryBuilder = Scalar (*)(Program &, Scalar, Scalar);
static constexpr Row<Site, BinaryBuilder> binaryOps[] = {
    {nullptr, 10, add},
    {nullptr, 6, subtract},
    {nullptr, 6, multiply},
    {nullptr, 1, maximum},
    {nullptr, 1, minimum},
    {nullptr, 2, compareAndSelect},
    {onIntegers, 3, createBitwise<arith::XOrIOp>},
    {onIntegers, 1, createBitwise<arith::OrIOp>},
    {divides, 3, createDivision<arith::DivSIOp, true>},
    {divides, 2, createDivision<arith::RemSIOp, true>},
    {divides, 2, createDivision<arith::DivUIOp, false>},
    {isUnsigned, 4, createEither<arith::MaxNumFOp, arith::MaxUIOp>},
    {isUnsigned, 4, createEither<arith::MinNumFOp, arith::MinUIOp>},
};

static Scalar combine(Program &program, Scalar x, Scalar y) {
  return chooseOp(program, binaryOps, x)(program, x, y);
}

static Scalar combineWithScalar(Program &program, Scalar x) {
  return combine(program, x, chooseScalar(program, x.getType(), 9));
}

static Scalar square(Program &program, Scalar x) {
  return multiply(program, x, x);
}

Scalar takeMagnitude(Program &program, Scalar x) {
  if (isInteger(x))
    return {program.create<math::AbsIOp>(x.value), x.bound};
  return {program.create<math::AbsFOp>(x.value), x.bound};
}

static Scalar shiftRight(Program &program, Scalar x) {
  Value amount =
      program.getConstant(x.getType(), program.choices.between(1, 3));
  return {program.create<arith::ShRSIOp>(x.value, amount), x.bound};
}

/// Reads the low byte as unsigned, or shifts the sign bit in.
static Scalar dropSign(Program &program, Scalar x) {
  Type type = x.getType();
  if (!type.isInteger(8))
    return convertUnsigned(
        program, convert(program, x, program.builder.getI8Type()), type);
  return {program.create<arith::ShRUIOp>(x.value, program.getConstant(type, 1)),
          wrapBound(type, unbounded)};
}

static bool isLargeInteger(const Site &site) {
  return onIntegers(site) && site.bound > 100;
}

static bool hasUnsigned(const Site &site) {
  return site.program.has(Feature::Unsigned);
}

using UnaryBuilder = Scalar (*)(Program &, Scalar);
static constexpr Row<Site, UnaryBuilder> unaryOps[] = {
    {nullptr, 3, negate},
    {nullptr, 8, combineWithScalar},
    {nullptr, 2, square},
    {nullptr, 1, takeMagnitude},
    {isLargeInteger, 2, shiftRight},
    {hasUnsigned, 8, dropSign},
};

/// For an op whose bound does not grow as it is repeated.
template <BinaryBuilder Combine>
static Scalar combineEither(Program &program, Scalar total, Scalar term,
                            int64_t) {
  if (program.choices.chance(40))
    std::swap(total, term);
  return Combine(program, total, term);
}

static Scalar deduct(Program &program, Scalar total, Scalar term,
                     int64_t count) {
  term = narrow(program, term, getTermLimit(total.getType(), count));
  return createBinary<arith::SubFOp, arith::SubIOp>(
      program, total, term, total.bound + term.bound * count);
}

static Scalar multiplyUp(Program &program, Scalar total, Scalar term,
                         int64_t count) {
  Type type = total.getType();
  Bound bound = std::max(total.bound, 1.0);
  for (int64_t step = 0; step < count; ++step)
    bound *= std::max(term.bound, 1.0);
  if (bound > getExactLimit(type)) {
    Value negative = isLess(program, term, getConstant(program, type, 0));
    term.value = program.create<arith::SelectOp>(
        negative, program.getConstant(type, -1), program.getConstant(type, 1));
    bound = total.bound;
  }
  return createBinary<arith::MulFOp, arith::MulIOp>(program, total, term,
                                                    bound);
}

Combiner chooseCombiner(Program &program, Type type) {
  static constexpr Row<Site, Combiner> combiners[] = {
      {nullptr, 3, accumulate},
      {nullptr, 4, combineEither<maximum>},
      {nullptr, 4, combineEither<minimum>},
      {nullptr, 2,
       combineEither<createEither<arith::MaxNumFOp, arith::MaxUIOp>>},
      {nullptr, 2,
       combineEither<createEither<arith::MinNumFOp, arith::MinUIOp>>},
      {nullptr, 3, multiplyUp},
      {nullptr, 1, deduct},
      {onIntegers, 1, combineEither<createBitwise<arith::AndIOp>>},
      {onIntegers, 1, combineEither<createBitwise<arith::OrIOp>>},
      {onIntegers, 1, combineEither<createBitwise<arith::XOrIOp>>},
  };
  return chooseRow(program.choices, combiners, Site{program, type});
}

Scalar chooseExpression(Program &program, ArrayRef<Scalar> operands,
                        Type type) {
  Scalar result = convert(program, operands.front(), type);
  for (Scalar operand : operands.drop_front())
    result = combine(program, result, convert(program, operand, type));
  unsigned percent = operands.size() == 1 ? 80 : 25;
  for (int count = 0; count < 3 && program.choices.chance(percent); ++count) {
    result = chooseOp(program, unaryOps, result)(program, result);
    percent = 25;
  }
  return result;
}

} // namespace tilefuzz::generators
