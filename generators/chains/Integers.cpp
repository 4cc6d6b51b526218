// The links that divide, that cast with or without sign, and that go through an
// array of i1.

#include "generators/chains/Links.h"
#include "generators/program/Scalars.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace tilefuzz::generators {

/// `input` if it holds integers within `limit`, and otherwise such a copy.
static Shaped makeIntegers(Chain &chain, const Shaped &input, Bound limit) {
  Program &program = chain.program;
  if (isa<IntegerType>(input.getElementType()))
    return chain.narrowArray(input, limit);
  Type type = program.builder.getIntegerType(chain.choices.pick({32, 16, 8}));
  Shaped init = program.createEmpty(input.dims, type);
  return buildGeneric(program, Computation::elementwise(input, init),
                      [&](ArrayRef<Scalar> inputs, Scalar) {
                        return narrow(program,
                                      convert(program, inputs[0], type), limit);
                      });
}

template <typename Op>
static Shaped buildNamedQuotient(Program &program,
                                 const Computation &computation, Bound bound) {
  auto op = program.create<Op>(computation.getResultTypes(),
                               computation.getInputValues(),
                               computation.init.array.value);
  return noteOp(program, op, computation, bound);
}

template <typename Op>
static Shaped buildGenericQuotient(Program &program,
                                   const Computation &computation,
                                   Bound bound) {
  return buildGeneric(
      program, computation, [&](ArrayRef<Scalar> inputs, Scalar) {
        return Scalar{program.create<Op>(inputs[0].value, inputs[1].value),
                      bound};
      });
}

Shaped appendQuotient(Chain &chain) {
  Program &program = chain.program;
  // The dividend is never the least integer, and small arguments are never 0.
  Shaped dividend = makeIntegers(chain, chain.takeCurrent(1, maxRank), 100);
  Type type = dividend.getElementType();
  Shaped divisor = program.addArgument(dividend.dims, type, 5);
  using Build = Shaped (*)(Program &, const Computation &, Bound);
  auto [build, bound] = chain.choices.pick<std::pair<Build, Bound>>(
      {{buildNamedQuotient<linalg::DivOp>, 100},
       {buildNamedQuotient<linalg::DivUnsignedOp>, unbounded},
       {buildGenericQuotient<arith::DivSIOp>, 100},
       {buildGenericQuotient<arith::RemSIOp>, 100},
       {buildGenericQuotient<arith::DivUIOp>, unbounded},
       {buildGenericQuotient<arith::RemUIOp>, unbounded}});
  Shaped init = program.createEmpty(dividend.dims, type);
  return build(program, Computation::elementwise({dividend, divisor}, init),
               bound);
}

Shaped appendCastingCopy(Chain &chain) {
  Program &program = chain.program;
  Builder &builder = program.builder;
  Shaped input = makeIntegers(chain, chain.takeCurrent(0, maxRank), unbounded);
  unsigned width = input.getElementType().getIntOrFloatBitWidth();
  Type type = builder.getIntegerType(chain.choices.pick({64, 32, 16, 8}));
  if (width <= 16 && chain.choices.chance(40))
    type = builder.getF32Type();
  auto cast = builder.getAttr<linalg::TypeFnAttr>(chain.choices.pick(
      {linalg::TypeFn::cast_unsigned, linalg::TypeFn::cast_signed}));
  Computation computation =
      Computation::elementwise(input, program.createEmpty(input.dims, type));
  auto op =
      program.create<linalg::CopyOp>(computation.getResultTypes(), input.value,
                                     computation.init.array.value, cast);
  return noteOp(program, op, computation,
                2 * wrapBound(input.getElementType(), unbounded));
}

static Shaped compare(Chain &chain, const Shaped &first, const Shaped &second) {
  Program &program = chain.program;
  Shaped init = program.createEmpty(first.dims, program.builder.getI1Type());
  return buildGeneric(program, Computation::elementwise({first, second}, init),
                      [&](ArrayRef<Scalar> inputs, Scalar) {
                        return Scalar{isLess(program, inputs[0], inputs[1]), 1};
                      });
}

template <typename Op>
static Value combineBits(Program &program, Value x, Value y) {
  return program.create<Op>(x, y);
}

/// Any, all or the parity of the last dimension.
static Shaped reduceBits(Program &program, const Shaped &bits) {
  Type type = bits.getElementType();
  Indexing kept = getIdentity(bits.getRank() - 1);
  Scalar start{program.getConstant(type, program.choices.below(2)), 1};
  Shaped init = buildFill(
      program, start, program.createEmpty(selectDims(bits.dims, kept), type));
  auto combine = program.choices.pick<decltype(&combineBits<arith::OrIOp>)>(
      {combineBits<arith::OrIOp>, combineBits<arith::AndIOp>,
       combineBits<arith::XOrIOp>, combineBits<arith::AddIOp>});
  return buildGeneric(
      program, {bits.dims, {{bits, getIdentity(bits.getRank())}}, {init, kept}},
      [&](ArrayRef<Scalar> inputs, Scalar total) {
        return Scalar{combine(program, total.value, inputs[0].value), 1};
      });
}

Shaped appendComparison(Chain &chain) {
  Program &program = chain.program;
  Shaped first = chain.takeCurrent(1, maxRank);
  Type type = first.getElementType();
  Shaped second = chain.supplyInput(first.dims, type, unbounded);
  Shaped bits = compare(chain, first, second);
  if (!chain.choices.chance(60)) {
    Computation computation = Computation::elementwise(
        {bits, first, second}, program.createEmpty(first.dims, type));
    auto op = program.create<linalg::SelectOp>(computation.getResultTypes(),
                                               computation.getInputValues(),
                                               computation.init.array.value);
    return noteOp(program, op, computation,
                  std::max(program.getBound(first), program.getBound(second)));
  }
  if (chain.choices.chance(50))
    bits = reduceBits(program, bits);
  auto widen = chain.choices.pick({convertUnsigned, convert});
  return buildGeneric(
      program,
      Computation::elementwise(bits, program.createEmpty(bits.dims, type)),
      [&](ArrayRef<Scalar> inputs, Scalar) {
        return widen(program, inputs[0], type);
      });
}

} // namespace tilefuzz::generators
