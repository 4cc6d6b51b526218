// Links of a few ops on buffers, with a dependence that tiles may or may not
// keep. Chance alone seldom lines up the shapes that these need.

#include "generators/chains/Links.h"
#include "generators/program/Scalars.h"
#include "generators/program/Views.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace tilefuzz::generators {

/// The current matrix, or a square window on it.
static Shaped takeSquare(Chain &chain) {
  Shaped matrix = chain.takeCurrent(2, 2);
  const Dims &dims = matrix.dims;
  if (dims[0].size == dims[1].size)
    return matrix;
  Dims square(2, dims[dims[1].size < dims[0].size]);
  return extractSlice(chain.program, matrix,
                      chooseWindow(chain.program, dims, square));
}

static Indexing chooseOrientation(Choices &choices) {
  return choices.chance(40) ? Indexing{1, 0} : Indexing{0, 1};
}

static Shaped buildUnary(Program &program, const Operand &input,
                         const Operand &init) {
  return buildGeneric(program, {init.array.dims, {input}, init},
                      [&](ArrayRef<Scalar> inputs, Scalar old) {
                        return chooseExpression(program, inputs, old.getType());
                      });
}

/// Overwrites the square `target` with a function of `input`.
static Shaped overwrite(Chain &chain, const Shaped &input,
                        const Shaped &target) {
  return buildUnary(chain.program, {input, {0, 1}},
                    {target, chooseOrientation(chain.choices)});
}

static Shaped createLike(Chain &chain, const Shaped &array) {
  return chain.program.createEmpty(array.dims, array.getElementType());
}

/// The consumer overwrites what the producer has read.
Shaped appendWriteAfterRead(Chain &chain) {
  Shaped input = takeSquare(chain);
  Indexing orientation = chooseOrientation(chain.choices);
  Shaped middle = buildUnary(chain.program, {input, orientation},
                             {createLike(chain, input), {0, 1}});
  return overwrite(chain, middle, input);
}

/// The producer has two outputs. The consumer reads one and overwrites the
/// other.
Shaped appendWriteAfterWrite(Chain &chain) {
  Program &program = chain.program;
  Shaped input = takeSquare(chain);
  Shaped other = chain.supplyOutput(input.dims, input.getElementType());
  Computation computation =
      Computation::elementwise(input, createLike(chain, input));
  SmallVector<AffineMap> maps = computation.getMaps();
  maps.push_back(AffineMap::getPermutationMap(chooseOrientation(chain.choices),
                                              input.value.getContext()));
  auto op = program.create<linalg::GenericOp>(
      input.value, ValueRange{computation.init.array.value, other.value}, maps,
      SmallVector<utils::IteratorType>(2, utils::IteratorType::parallel),
      [&](OpBuilder &inside, Location, ValueRange arguments) {
        OpBuilder::InsertionGuard guard(program.builder);
        program.builder.setInsertionPointToEnd(inside.getBlock());
        Value negated = negate(program, {arguments[0]}).value;
        program.create<linalg::YieldOp>(ValueRange{negated, arguments[0]});
      });
  Bound bound = program.getBound(input);
  program.noteWrite(op, other, bound);
  return overwrite(chain, noteOp(program, op, computation, bound), other);
}

/// The producer's input changes before the consumer comes, so the producer
/// cannot be run again in the consumer's loops.
Shaped appendChangedInput(Chain &chain) {
  Program &program = chain.program;
  Shaped input = chain.takeCurrent(2, 2);
  Shaped result =
      buildUnary(program, {input, {0, 1}}, {createLike(chain, input), {0, 1}});
  buildNegation(program, input, input);
  if (!chain.hasRoomFor(2) || !chain.choices.chance(70))
    return result;
  return buildMatmul(program, planMatmul(chain, result));
}

} // namespace tilefuzz::generators
