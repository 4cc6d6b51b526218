// The `nests` generator: which nest comes next, and what surrounds it.

#include "generators/nests/Nests.h"

#include "generators/chains/Links.h"

using namespace mlir;

namespace tilefuzz::generators {

static bool isOnBuffers(const Chain &chain) {
  return chain.program.isOnBuffers();
}

static bool isOnTensors(const Chain &chain) { return !isOnBuffers(chain); }

static bool offersMatrices(const Chain &chain) {
  return chain.offersRank(2, maxRank);
}

static bool offersMatricesOfTensors(const Chain &chain) {
  return isOnTensors(chain) && offersMatrices(chain);
}

static bool offersMatrixOfWideFloats(const Chain &chain) {
  Type type = chain.getElementType();
  return chain.offersRank(2, 2) && (type.isF32() || type.isF64());
}

static bool hasTiles(const Chain &chain) {
  return chain.program.has(Feature::Tiles) &&
         chain.program.has(Feature::ScalableVectors);
}

static constexpr LinkRow nests[] = {
    {nullptr, 14, appendGenericNest},
    {isOnTensors, 18, appendGenericNest},
    {offersMatrices, 28, appendMatmulNest},
    {offersMatricesOfTensors, 22, appendMatmulNest},
    {isOnBuffers, 10, appendCarriedBuffers},
    {isOnTensors, 8, appendOutOfPlaceWrites},
    {nullptr, 14, appendAccumulatorLoop},
    {isOnBuffers, 36, appendAccumulatorLoop},
    {offersMatrixOfWideFloats, 10, appendOuterProductLoops},
    {hasTiles, 250, appendTileMoves},
};

/// The first two can follow their input into any level of a nest. The last
/// looks like them, but needs two tiles of it at once.
static constexpr LinkRow consumers[] = {
    {nullptr, 1, appendMap},
    {nullptr, 1, appendNamedBinary},
    {offersSquare, 4, appendMirroredUse},
};

static void extendSometimes(Chain &chain, unsigned percent) {
  for (; chain.hasRoomFor(4) && chain.choices.chance(percent); percent /= 3)
    extendChain(chain);
}

void buildNests(Program &program) {
  Chain chain(program);
  extendSometimes(chain, program.isOnBuffers() ? 45 : 70);
  unsigned count = 0;
  do {
    chain.append(chooseRow(program.choices, nests, chain));
    if (!program.isOnBuffers() && program.choices.chance(45))
      chain.append(chooseRow(program.choices, consumers, chain));
    extendSometimes(chain, program.isOnBuffers() ? 30 : 50);
  } while (++count < 3 && program.choices.chance(18));
}

} // namespace tilefuzz::generators
