// Generic ops whose bodies use the case's features: indices, lookups, other
// reductions than sums, the init's old value, and a second result.

#include "generators/chains/Links.h"
#include "generators/program/Scalars.h"
#include "generators/program/Views.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
/// An index that is below `end`.
struct Subscript {
  Value value;
  int64_t end;
};

/// What a body has to hand.
struct Point {
  Program &program;
  ArrayRef<Dim> loops;
  ArrayRef<Scalar> inputs;
};

/// How one result is computed.
struct Outcome {
  Type type;
  /// Null if the op has no reduction.
  Combiner combiner = nullptr;
  bool readsInit = false;
  /// The term is an input as it stands, as in the ops that passes look for.
  bool isPlain = false;
};
} // namespace

static Subscript readIndex(const Point &point) {
  unsigned count = point.loops.size();
  unsigned loop = count - 1 - point.program.choices.below(count);
  return {point.program.create<linalg::IndexOp>(loop), point.loops[loop].size};
}

static Subscript fixIndex(const Point &point) {
  int64_t value = point.program.choices.below(3);
  return {point.program.getIndex(value), value + 1};
}

static Subscript hideIndex(const Point &point) {
  Program &program = point.program;
  int64_t value = program.choices.below(3);
  return {program.addOpaque(program.builder.getIndexType(), value), value + 1};
}

template <Subscript (*Other)(const Point &)>
static Subscript addIndices(const Point &point) {
  Subscript first = readIndex(point);
  Subscript second = Other(point);
  return {point.program.create<arith::AddIOp>(first.value, second.value),
          first.end + second.end - 1};
}

static Subscript doubleIndex(const Point &point) {
  auto [index, end] = readIndex(point);
  return {point.program.create<arith::MulIOp>(index, point.program.getIndex(2)),
          2 * end - 1};
}

static Subscript reverseIndex(const Point &point) {
  auto [index, end] = readIndex(point);
  Value last = point.program.getIndex(end - 1);
  return {point.program.create<arith::SubIOp>(last, index), end};
}

static Subscript takeIndexFromData(const Point &point) {
  Program &program = point.program;
  Type integer = program.builder.getI32Type();
  Scalar datum = convert(program, program.choices.pick(point.inputs), integer);
  Value bits = program.create<arith::AndIOp>(datum.value,
                                             program.getConstant(integer, 3));
  return {
      program.create<arith::IndexCastOp>(program.builder.getIndexType(), bits),
      4};
}

static bool hasLoops(const Point &point) { return !point.loops.empty(); }
static bool hasInputs(const Point &point) { return !point.inputs.empty(); }

static constexpr Row<Point, Subscript (*)(const Point &)> subscripts[] = {
    {nullptr, 3, fixIndex},
    {nullptr, 2, hideIndex},
    {hasLoops, 8, readIndex},
    {hasLoops, 2, addIndices<fixIndex>},
    {hasLoops, 2, addIndices<hideIndex>},
    {hasLoops, 2, addIndices<readIndex>},
    {hasLoops, 1, doubleIndex},
    {hasLoops, 1, reverseIndex},
    {hasInputs, 3, takeIndexFromData},
};

/// Reads a new argument, which is made large enough.
static Scalar lookUp(const Point &point, Type type) {
  Program &program = point.program;
  SmallVector<Value> position;
  Dims dims;
  do {
    auto [index, end] = chooseRow(program.choices, subscripts, point)(point);
    position.push_back(index);
    dims.push_back(
        {end + program.choices.below(2), program.has(Feature::DynamicShapes)});
  } while (dims.size() < maxRank && program.choices.chance(45));
  return readElement(program, program.addArgument(dims, type, 100), position);
}

static Scalar readIndexAs(const Point &point, Type type) {
  auto [index, end] = readIndex(point);
  return convertIndex(point.program, index, end, type);
}

static Scalar buildOutcome(const Point &point, const Outcome &outcome,
                           Scalar init, int64_t count) {
  Program &program = point.program;
  Choices &choices = program.choices;
  SmallVector<Scalar> operands(point.inputs);
  if (program.has(Feature::Indices) && hasLoops(point))
    for (unsigned percent : {70, 25})
      if (choices.chance(percent))
        operands.push_back(readIndexAs(point, outcome.type));
  if (program.has(Feature::Lookups) && choices.chance(75))
    operands.push_back(lookUp(point, outcome.type));
  if (outcome.readsInit)
    operands.insert(choices.chance(50) ? operands.begin() : operands.end(),
                    init);
  Scalar term = outcome.isPlain && operands.size() == 1
                    ? convert(program, operands.front(), outcome.type)
                    : chooseExpression(program, operands, outcome.type);
  return outcome.combiner ? outcome.combiner(program, init, term, count) : term;
}

static Outcome chooseOutcome(Program &program, const Computation &computation) {
  Choices &choices = program.choices;
  Outcome outcome{choices.chance(12)
                      ? chooseElementType(program)
                      : computation.inputs[0].array.getElementType()};
  outcome.isPlain = choices.chance(50);
  if (computation.init.indexing.size() == computation.loops.size()) {
    outcome.readsInit = choices.chance(22);
    return outcome;
  }
  outcome.type = getSumType(outcome.type, computation.countTerms());
  outcome.combiner = program.has(Feature::Combiners)
                         ? chooseCombiner(program, outcome.type)
                         : accumulate;
  return outcome;
}

static Shaped supplyInit(Chain &chain, const Computation &computation,
                         const Outcome &outcome) {
  Dims dims = selectDims(computation.loops, computation.init.indexing);
  if (outcome.combiner || outcome.readsInit)
    return chain.supplyAccumulator(dims, outcome.type,
                                   getStartLimit(outcome.type));
  if (computation.inputs[0].map)
    return chain.supplyOutput(dims, outcome.type);
  return chain.supplyOutputOrReuse(computation, outcome.type);
}

Shaped completeGeneric(Chain &chain, Computation computation) {
  Program &program = chain.program;
  Outcome outcome = chooseOutcome(program, computation);
  computation.init.array = supplyInit(chain, computation, outcome);
  int64_t count = computation.countTerms();
  auto build = [&](const Outcome &own, ArrayRef<Scalar> inputs, Scalar init) {
    return buildOutcome({program, computation.loops, inputs}, own, init, count);
  };
  if (!program.has(Feature::SeveralResults) || !chain.choices.chance(75))
    return buildGeneric(program, computation,
                        [&](ArrayRef<Scalar> inputs, Scalar init) {
                          return build(outcome, inputs, init);
                        });

  Outcome other = chooseOutcome(program, computation);
  Operand second{{}, computation.init.indexing};
  if (chain.choices.chance(35))
    shuffle(chain.choices, second.indexing);
  second.array =
      program.addArgument(selectDims(computation.loops, second.indexing),
                          other.type, getStartLimit(other.type));
  auto results = buildGenericPair(
      program, computation, second,
      [&](ArrayRef<Scalar> inputs, Scalar init, Scalar secondInit) {
        Scalar first = build(outcome, inputs, init);
        return std::pair(first, build(other, inputs, secondInit));
      });
  return chain.choices.pick({results.first, results.second});
}

Shaped appendRichGeneric(Chain &chain) {
  return completeGeneric(chain, planGeneric(chain));
}

Shaped appendPlainReduction(Chain &chain) {
  Shaped input = chain.takeCurrent(1, maxRank);
  Indexing kept = chooseIndexing(chain.choices, input.getRank(), 10);
  if (kept.size() == input.getRank())
    kept.erase(kept.end() - 1 - chain.choices.below(kept.size()));
  return completeGeneric(
      chain, {input.dims, {{input, getIdentity(input.getRank())}}, {{}, kept}});
}

/// An op without inputs.
Shaped appendIota(Chain &chain) {
  Program &program = chain.program;
  Dims dims = program.chooseDims(chain.choices.between(1, maxRank),
                                 program.getElementLimit());
  Type type = chain.getElementType();
  return buildGeneric(
      program, Computation::elementwise({}, chain.supplyOutput(dims, type)),
      [&](ArrayRef<Scalar>, Scalar) {
        Scalar first = readIndexAs({program, dims, {}}, type);
        Scalar second = readIndexAs({program, dims, {}}, type);
        return chooseExpression(program, {first, second}, type);
      });
}

} // namespace tilefuzz::generators
