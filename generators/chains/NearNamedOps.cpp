// Generic ops that equal a named op or narrowly miss it, for the passes that
// recognise contractions, convolutions, copies, fills and elementwise ops.

#include "generators/chains/Links.h"
#include "generators/program/Scalars.h"

using namespace mlir;

namespace tilefuzz::generators {

using Unary = Scalar (*)(Program &, Scalar);
using Binary = Scalar (*)(Program &, Scalar, Scalar);

static Scalar takeFirst(Program &, Scalar x, Scalar) { return x; }

template <Unary Op>
static Scalar applyToFirst(Program &program, Scalar x, Scalar) {
  return Op(program, x);
}

template <Unary Op>
static Scalar changeFactor(Program &program, Scalar x, Scalar y) {
  return multiply(program, Op(program, x), y);
}

template <Unary Op>
static Scalar changeProduct(Program &program, Scalar x, Scalar y) {
  return Op(program, multiply(program, x, y));
}

static Scalar squareFirst(Program &program, Scalar x, Scalar) {
  return multiply(program, x, x);
}

static Scalar buildNearProduct(Program &program, ArrayRef<Scalar> inputs,
                               Type type) {
  Choices &choices = program.choices;
  SmallVector<Scalar, 2> factors;
  for (Scalar input : inputs)
    factors.push_back(choices.chance(25) ? convertUnsigned(program, input, type)
                                         : convert(program, input, type));
  if (choices.chance(30))
    std::swap(factors[0], factors[1]);
  auto term =
      chooseWeighted<Binary>(choices, {{10, multiply},
                                       {2, changeFactor<negate>},
                                       {2, changeFactor<takeMagnitude>},
                                       {1, changeProduct<negate>},
                                       {1, changeProduct<takeMagnitude>},
                                       {1, squareFirst},
                                       {1, add},
                                       {3, takeFirst}});
  return term(program, factors[0], factors[1]);
}

Shaped buildNearContraction(Program &program, const Computation &computation) {
  return buildGeneric(
      program, computation, [&](ArrayRef<Scalar> inputs, Scalar init) {
        Scalar term = buildNearProduct(program, inputs, init.getType());
        Combiner combiner = program.choices.chance(22)
                                ? chooseCombiner(program, init.getType())
                                : accumulate;
        return combiner(program, init, term, computation.countTerms());
      });
}

Shaped appendNearMatmul(Chain &chain) {
  Shaped known = chain.takeCurrent(2, maxRank);
  if (!chain.choices.chance(25))
    return buildNearContraction(chain.program, planMatmul(chain, known));
  Contraction contraction{known, {{0, 2}, {2, 1}, {0, 1}}};
  if (known.getRank() == 3)
    contraction.indexings = {{0, 1, 3}, {0, 3, 2}, {0, 1, 2}};
  for (Indexing &indexing : contraction.indexings)
    shuffle(chain.choices, indexing);
  return buildNearContraction(chain.program,
                              planContraction(chain, contraction));
}

/// A body of at most one op, on any of its arguments or on a scalar outside it.
Shaped appendNearElementwise(Chain &chain) {
  Program &program = chain.program;
  Choices &choices = chain.choices;
  Shaped input = chain.takeCurrent(1, maxRank);
  Type type = input.getElementType();
  Indexing identity = getIdentity(input.getRank());
  Computation computation{input.dims, {{input, identity}}, {{}, identity}};
  if (choices.chance(25)) {
    computation.loops.push_back(chooseExtraDim(program, input.dims));
    computation.init.indexing.push_back(input.getRank());
  }
  unsigned loopCount = computation.loops.size();
  if (choices.chance(30))
    shuffle(choices, computation.init.indexing);
  if (choices.chance(55)) {
    Indexing indexing = choices.chance(25)
                            ? chooseIndexing(choices, loopCount, 20)
                            : getIdentity(loopCount);
    computation.inputs.push_back(
        {chain.supplyInput(selectDims(computation.loops, indexing), type,
                           unbounded),
         indexing});
  }
  computation.init.array = chain.supplyAccumulator(
      selectDims(computation.loops, computation.init.indexing), type,
      getExactLimit(type));

  return buildGeneric(
      program, computation, [&](ArrayRef<Scalar> inputs, Scalar init) {
        SmallVector<Scalar, 2> operands{inputs.front(), inputs.back()};
        if (choices.chance(35))
          std::swap(operands[0], operands[1]);
        for (Scalar &operand : operands)
          if (choices.chance(18))
            operand = choices.pick(
                {init, inputs.front(), chooseScalar(program, type, 9)});
        auto op =
            choices.pick<Binary>({takeFirst, takeFirst, applyToFirst<negate>,
                                  applyToFirst<takeMagnitude>, add, subtract,
                                  subtract, multiply, maximum, minimum});
        return op(program, operands[0], operands[1]);
      });
}

} // namespace tilefuzz::generators
