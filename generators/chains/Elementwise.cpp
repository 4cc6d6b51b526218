// The links that compute each element by itself, and generic ops.

#include "generators/chains/Links.h"
#include "generators/program/Scalars.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

#include <cmath>

using namespace mlir;

namespace tilefuzz::generators {

/// A computation over the elements of `input`, so far without an init array.
static Computation startFrom(const Shaped &input) {
  Indexing identity = getIdentity(input.getRank());
  return {input.dims, {{input, identity}}, {{}, identity}};
}

static void addInput(Chain &chain, Computation &computation,
                     const Indexing &indexing, Bound limit = unbounded) {
  Type type = computation.inputs.front().array.getElementType();
  computation.inputs.push_back(
      {chain.supplyInput(selectDims(computation.loops, indexing), type, limit),
       indexing});
}

static Type addOutput(Chain &chain, Computation &computation, Type type = {}) {
  if (!type)
    type = computation.inputs.front().array.getElementType();
  computation.init.array = chain.supplyOutputOrReuse(computation, type);
  return type;
}

/// Builds `Op`, or the `linalg.elementwise` that does the same.
template <typename Op, linalg::ElementwiseKind Kind>
static Shaped buildNamed(Chain &chain, Computation computation, Bound bound) {
  Program &program = chain.program;
  addOutput(chain, computation);
  SmallVector<Value> inputs = computation.getInputValues();
  Value init = computation.init.array.value;
  if (!chain.choices.chance(25))
    return noteOp(
        program, program.create<Op>(computation.getResultTypes(), inputs, init),
        computation, bound);
  auto op = program.create<linalg::ElementwiseOp>(
      inputs, init, program.builder.getAttr<linalg::ElementwiseKindAttr>(Kind),
      program.builder.getAffineMapArrayAttr(computation.getMaps()));
  return noteOp(program, op, computation, bound);
}

using Kind = linalg::ElementwiseKind;
using NamedBuilder = Shaped (*)(Chain &, const Shaped &input);

static Shaped buildCopy(Chain &chain, const Shaped &input) {
  Computation computation = startFrom(input);
  computation.init.array =
      chain.supplyOutput(input.dims, input.getElementType());
  auto op = chain.program.create<linalg::CopyOp>(
      computation.getResultTypes(), input.value, computation.init.array.value);
  return noteOp(chain.program, op, computation, chain.program.getBound(input));
}

template <typename Op, Kind OpKind>
static Shaped buildSignChange(Chain &chain, const Shaped &input) {
  return buildNamed<Op, OpKind>(chain, startFrom(input),
                                chain.program.getBound(input));
}

static Shaped buildSquare(Chain &chain, const Shaped &input) {
  Shaped root = chain.narrowArray(
      input, std::sqrt(getExactLimit(input.getElementType())));
  Bound bound = chain.program.getBound(root);
  return buildNamed<linalg::SquareOp, Kind::square>(chain, startFrom(root),
                                                    bound * bound);
}

static bool isOfFloats(const Shaped &array) {
  return isa<FloatType>(array.getElementType());
}

Shaped appendNamedUnary(Chain &chain) {
  static constexpr Row<Shaped, NamedBuilder> ops[] = {
      {nullptr, 2, buildCopy},
      {isOfFloats, 3, buildSignChange<linalg::NegFOp, Kind::negf>},
      {isOfFloats, 1, buildSignChange<linalg::AbsOp, Kind::abs>},
      {isOfFloats, 2, buildSquare},
  };
  Shaped input = chain.takeCurrent(0, maxRank);
  return chooseRow(chain.choices, ops, input)(chain, input);
}

/// Adds a second input, and gives the bounds of both.
static std::pair<Bound, Bound>
addPartner(Chain &chain, Computation &computation, Bound limit) {
  addInput(chain, computation, computation.init.indexing, limit);
  if (chain.choices.chance(30))
    std::swap(computation.inputs[0], computation.inputs[1]);
  return {chain.program.getBound(computation.inputs[0].array),
          chain.program.getBound(computation.inputs[1].array)};
}

template <typename Op, Kind OpKind>
static Shaped buildAdditive(Chain &chain, const Shaped &input) {
  Bound limit = getStartLimit(input.getElementType());
  Computation computation = startFrom(chain.narrowArray(input, limit));
  auto [x, y] = addPartner(chain, computation, limit);
  // An array less itself is all zeros.
  if (computation.inputs[0].array.storage ==
      computation.inputs[1].array.storage)
    return buildNamed<linalg::AddOp, Kind::add>(chain, computation, x + y);
  return buildNamed<Op, OpKind>(chain, computation, x + y);
}

static Shaped buildProduct(Chain &chain, const Shaped &input) {
  auto [first, limit] = fitFactors(chain, input, input.getElementType(), 1);
  Computation computation = startFrom(first);
  auto [x, y] = addPartner(chain, computation, limit);
  return buildNamed<linalg::MulOp, Kind::mul>(chain, computation, x * y);
}

template <typename Op, Kind OpKind>
static Shaped buildExtremum(Chain &chain, const Shaped &input) {
  Computation computation = startFrom(input);
  auto [x, y] = addPartner(chain, computation, unbounded);
  return buildNamed<Op, OpKind>(chain, computation, std::max(x, y));
}

Shaped appendNamedBinary(Chain &chain) {
  static constexpr Row<Shaped, NamedBuilder> ops[] = {
      {nullptr, 5, buildAdditive<linalg::AddOp, Kind::add>},
      {nullptr, 3, buildAdditive<linalg::SubOp, Kind::sub>},
      {nullptr, 3, buildProduct},
      {nullptr, 1, buildExtremum<linalg::MaxOp, Kind::max_signed>},
      {nullptr, 1, buildExtremum<linalg::MinOp, Kind::min_signed>},
  };
  Shaped input = chain.takeCurrent(0, maxRank);
  return chooseRow(chain.choices, ops, input)(chain, input);
}

/// A `linalg.elementwise` that transposes or broadcasts an input.
Shaped appendMappedDifference(Chain &chain) {
  Program &program = chain.program;
  Shaped input = chain.takeCurrent(1, maxRank);
  Bound limit = getStartLimit(input.getElementType());
  Computation computation = startFrom(chain.narrowArray(input, limit));
  addInput(chain, computation,
           chooseIndexing(chain.choices, input.getRank(), 25), limit);
  computation.init.indexing = chooseIndexing(chain.choices, input.getRank(), 0);
  addOutput(chain, computation);
  auto op = program.create<linalg::ElementwiseOp>(
      computation.getInputValues(), computation.init.array.value,
      program.builder.getAttr<linalg::ElementwiseKindAttr>(Kind::sub),
      program.builder.getAffineMapArrayAttr(computation.getMaps()));
  return noteOp(program, op, computation,
                program.getBound(computation.inputs[0].array) +
                    program.getBound(computation.inputs[1].array));
}

Shaped appendMap(Chain &chain) {
  Program &program = chain.program;
  Computation computation = startFrom(chain.takeCurrent(0, maxRank));
  // linalg.map wants all its operands to have one shape, hidden sizes included.
  const Shaped &input = computation.inputs[0].array;
  Type type = input.getElementType();
  computation.init.array = program.createEmpty(input.dims, type);
  Bound bound = 0;
  auto op = program.create<linalg::MapOp>(
      input.value, computation.init.array.value,
      [&](OpBuilder &inside, Location, ValueRange arguments) {
        bound = buildBody(program, computation, inside, arguments,
                          [&](ArrayRef<Scalar> inputs, Scalar) {
                            return chooseExpression(program, inputs, type);
                          });
      });
  return noteOp(program, op, computation, bound);
}

static Shaped buildAddition(Chain &chain, Computation computation) {
  addOutput(chain, computation);
  return buildGeneric(chain.program, computation,
                      [&](ArrayRef<Scalar> inputs, Scalar) {
                        return add(chain.program, inputs[0], inputs[1]);
                      });
}

Shaped appendBias(Chain &chain) {
  Computation computation = startFrom(chain.takeCurrent(2, maxRank));
  unsigned rank = computation.loops.size();
  addInput(chain, computation, {rank - 1 - chain.choices.below(rank)});
  return buildAddition(chain, computation);
}

/// An array plus its own transpose: one tile of the result needs two of it.
Shaped appendMirroredUse(Chain &chain) {
  Shaped input = chain.takeCurrent(2, 2);
  Computation computation = startFrom(input);
  computation.inputs.push_back({input, {1, 0}});
  return buildAddition(chain, computation);
}

Shaped appendCast(Chain &chain) {
  Computation computation = startFrom(chain.takeCurrent(0, maxRank));
  Type type = addOutput(chain, computation, chooseElementType(chain.program));
  return buildGeneric(chain.program, computation,
                      [&](ArrayRef<Scalar> inputs, Scalar) {
                        return convert(chain.program, inputs[0], type);
                      });
}

/// An array of exactly `dims`, for ops that compare their operands' types.
static Shaped supplyExactOutput(Chain &chain, ArrayRef<Dim> dims, Type type) {
  Shaped output = chain.supplyOutput(dims, type);
  if (getTypeShape(output.dims) == getTypeShape(dims))
    return output;
  return chain.program.createEmpty(dims, type);
}

Shaped appendTranspose(Chain &chain) {
  Shaped input = chain.takeCurrent(2, maxRank);
  Indexing identity = getIdentity(input.getRank());
  Indexing order = identity;
  shuffle(chain.choices, order);
  if (order == identity)
    std::swap(order[0], order[1]);
  Shaped init = supplyExactOutput(chain, selectDims(input.dims, order),
                                  input.getElementType());
  auto op = chain.program.create<linalg::TransposeOp>(
      input.value, init.value, llvm::to_vector_of<int64_t>(order));
  return noteOp(chain.program, op, Computation::elementwise(input, init),
                chain.program.getBound(input));
}

Dim chooseExtraDim(Program &program, ArrayRef<Dim> dims) {
  return program.chooseDim(
      std::max<int64_t>(program.getElementLimit() / countElements(dims), 1));
}

Shaped appendBroadcast(Chain &chain) {
  Shaped input = chain.takeCurrent(0, maxRank - 1);
  Dims dims = input.dims;
  int64_t added = chain.choices.below(dims.size() + 1);
  dims.insert(dims.begin() + added, chooseExtraDim(chain.program, input.dims));
  Shaped init = supplyExactOutput(chain, dims, input.getElementType());
  auto op = chain.program.create<linalg::BroadcastOp>(input.value, init.value,
                                                      ArrayRef(added));
  return noteOp(chain.program, op, Computation::elementwise(input, init),
                chain.program.getBound(input));
}

Indexing chooseIndexing(Choices &choices, unsigned loopCount,
                        unsigned percent) {
  Indexing indexing;
  for (unsigned loop : getIdentity(loopCount))
    if (!choices.chance(percent))
      indexing.push_back(loop);
  if (choices.chance(40))
    shuffle(choices, indexing);
  return indexing;
}

Computation planGeneric(Chain &chain) {
  Choices &choices = chain.choices;
  Shaped input = chain.takeCurrent(0, maxRank);
  bool grows = input.getRank() < maxRank && choices.chance(30);
  unsigned loopCount = input.getRank() + grows;
  Indexing order = chooseIndexing(choices, loopCount, 0);
  Computation computation{Dims(loopCount)};
  for (auto [loop, dim] : llvm::zip(order, input.dims))
    computation.loops[loop] = dim;
  std::optional<unsigned> unsized;
  if (grows) {
    unsized = order.pop_back_val();
    computation.loops[*unsized] = chooseExtraDim(chain.program, input.dims);
  }
  computation.inputs.push_back({input, order});

  while (computation.inputs.size() < 3 && choices.chance(55)) {
    addInput(chain, computation, chooseIndexing(choices, loopCount, 25));
    if (llvm::is_contained(computation.inputs.back().indexing, unsized))
      unsized.reset();
  }
  Indexing &kept = computation.init.indexing;
  kept = chooseIndexing(choices, loopCount, loopCount > 2 ? 25 : 10);
  if (unsized && !llvm::is_contained(kept, *unsized))
    kept.push_back(*unsized);
  return computation;
}

Shaped appendGeneric(Chain &chain) {
  Program &program = chain.program;
  Computation computation = planGeneric(chain);
  const Dims &loops = computation.loops;
  int64_t count = computation.countTerms();
  Type type = chain.choices.chance(10)
                  ? chooseElementType(program)
                  : computation.inputs[0].array.getElementType();
  bool accumulates = computation.init.indexing.size() < loops.size() ||
                     chain.choices.chance(20);
  if (accumulates) {
    type = getSumType(type, count);
    computation.init.array =
        chain.supplyAccumulator(selectDims(loops, computation.init.indexing),
                                type, getStartLimit(type));
  } else {
    addOutput(chain, computation, type);
  }

  return buildGeneric(
      program, computation, [&](ArrayRef<Scalar> inputs, Scalar init) {
        SmallVector<Scalar> operands(inputs);
        if (!loops.empty() && chain.choices.chance(20)) {
          unsigned loop = chain.choices.below(loops.size());
          operands.push_back(convertIndex(program,
                                          program.create<linalg::IndexOp>(loop),
                                          loops[loop].size, type));
        }
        Scalar value = chooseExpression(program, operands, type);
        return accumulates ? accumulate(program, init, value, count) : value;
      });
}

} // namespace tilefuzz::generators
