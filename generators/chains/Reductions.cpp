// The links that reduce: matmul and its kin, and linalg.reduce.

#include "generators/chains/Links.h"
#include "generators/program/Scalars.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

#include <cmath>

using namespace mlir;

namespace tilefuzz::generators {

Factors fitFactors(Chain &chain, const Shaped &first, Type sumType,
                   int64_t count) {
  Bound product = getTermLimit(sumType, count);
  Shaped fitted = first;
  if (3 * chain.program.getBound(first) > product)
    fitted = chain.narrowArray(first, std::floor(std::sqrt(product)));
  return {fitted, product / std::max(chain.program.getBound(fitted), 1.0)};
}

/// Mostly the type that SME has for it.
static Type chooseProductType(Program &program, Type input, int64_t count) {
  if (!program.choices.chance(input.isF32() ? 3 : 12))
    return getOuterProductType(input);
  if (input.isF32())
    return program.builder.getF64Type();
  if (input.isInteger(16) && program.choices.chance(50))
    return program.builder.getI32Type();
  return getSumType(input, count);
}

Computation planContraction(Chain &chain, const Contraction &contraction) {
  auto [known, indexings, position, headroom, sumType] = contraction;
  Program &program = chain.program;
  unsigned loopCount = indexings[2].size() + 1;
  Computation computation{Dims(loopCount), {}, {{}, indexings[2]}};
  for (auto [loop, dim] : llvm::zip_equal(indexings[position], known.dims))
    computation.loops[loop] = dim;
  int64_t limit = program.getPointLimit() / countElements(known.dims);
  for (const Indexing &indexing : {indexings[1 - position], indexings[2]})
    limit = std::min(
        limit, program.getElementLimit() /
                   countElements(selectDims(computation.loops, indexing)));
  for (unsigned loop : getIdentity(loopCount))
    if (!llvm::is_contained(indexings[position], loop))
      computation.loops[loop] = program.chooseDim(std::max<int64_t>(limit, 2));

  Type input = known.getElementType();
  int64_t count = computation.countTerms() * headroom;
  if (!sumType)
    sumType = chooseProductType(program, input, count);
  auto [first, secondLimit] = fitFactors(chain, known, sumType, count);
  Shaped second =
      chain.supplyInput(selectDims(computation.loops, indexings[1 - position]),
                        input, secondLimit);
  computation.inputs = {{position == 0 ? first : second, indexings[0]},
                        {position == 0 ? second : first, indexings[1]}};
  computation.init.array =
      chain.supplyAccumulator(selectDims(computation.loops, indexings[2]),
                              sumType, getStartLimit(sumType));
  return computation;
}

Computation planMatmul(Chain &chain, const Shaped &known, int64_t headroom) {
  unsigned rank = known.getRank();
  Contraction contraction{known, {{0, 2}, {2, 1}, {0, 1}}};
  if (rank == 3)
    contraction.indexings = {{0, 1, 3}, {0, 3, 2}, {0, 1, 2}};
  for (Indexing &indexing : MutableArrayRef(contraction.indexings).drop_back())
    if (chain.choices.chance(22))
      std::swap(indexing[rank - 2], indexing[rank - 1]);
  contraction.position = chain.choices.chance(25);
  contraction.headroom = headroom;
  return planContraction(chain, contraction);
}

static Shaped appendProduct(Chain &chain, unsigned rank) {
  Shaped known = chain.takeCurrent(rank, rank);
  Computation computation = planMatmul(chain, known);
  Type sumType = computation.init.array.getElementType();
  bool isUnsigned = isa<IntegerType>(sumType) &&
                    sumType != known.getElementType() &&
                    chain.choices.chance(35);
  return buildMatmul(chain.program, computation,
                     isUnsigned ? Extension::Unsigned : Extension::Signed);
}

Shaped appendMatmul(Chain &chain) { return appendProduct(chain, 2); }

Shaped appendBatchMatmul(Chain &chain) { return appendProduct(chain, 3); }

Shaped appendMatvec(Chain &chain) {
  Program &program = chain.program;
  Shaped known = chain.takeCurrent(1, 2);
  Computation computation =
      planContraction(chain, {known, {{0, 1}, {1}, {0}}, known.getRank() == 1});
  auto op = program.create<linalg::MatvecOp>(computation.getResultTypes(),
                                             computation.getInputValues(),
                                             computation.init.array.value);
  return noteOp(program, op, computation,
                getContractionBound(program, computation));
}

Shaped appendReduce(Chain &chain) {
  Program &program = chain.program;
  Shaped input = chain.takeCurrent(1, maxRank);
  Indexing all = getIdentity(input.getRank());
  Computation computation{input.dims, {{input, all}}, {{}, all}};
  Indexing &kept = computation.init.indexing;
  do
    kept.erase(kept.begin() + chain.choices.below(kept.size()));
  while (!kept.empty() && chain.choices.chance(12));
  SmallVector<int64_t> reduced;
  for (unsigned loop : all)
    if (computation.isReduction(loop))
      reduced.push_back(loop);

  int64_t count = computation.countTerms();
  Type type = getSumType(input.getElementType(), count);
  computation.init.array = chain.supplyAccumulator(selectDims(input.dims, kept),
                                                   type, getStartLimit(type));
  auto extremum = chooseWeighted<Scalar (*)(Program &, Scalar, Scalar)>(
      chain.choices, {{8, nullptr}, {1, maximum}, {1, minimum}});
  auto body = [&](ArrayRef<Scalar> inputs, Scalar init) {
    Scalar term = convert(program, inputs[0], type);
    return extremum ? extremum(program, init, term)
                    : accumulate(program, init, term, count);
  };
  // linalg.reduce wants its operands to agree on which sizes are static.
  if (getTypeShape(computation.init.array.dims) !=
      getTypeShape(selectDims(input.dims, kept)))
    return buildGeneric(program, computation, body);
  Bound bound = 0;
  auto op = program.create<linalg::ReduceOp>(
      input.value, computation.init.array.value, reduced,
      [&](OpBuilder &inside, Location, ValueRange arguments) {
        bound = buildBody(program, computation, inside, arguments, body);
      });
  return noteOp(program, op, computation, bound);
}

} // namespace tilefuzz::generators
