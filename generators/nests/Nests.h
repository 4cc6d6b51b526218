// The `nests` generator. A loop nest is a link of a chain, so that it has
// producers before it and consumers after it.

#ifndef TILEFUZZ_GENERATORS_NESTS_NESTS_H
#define TILEFUZZ_GENERATORS_NESTS_NESTS_H

#include "generators/chains/Chain.h"

namespace tilefuzz::generators {

// TiledNests.cpp
Shaped appendMatmulNest(Chain &chain);
Shaped appendGenericNest(Chain &chain);

// BufferLoops.cpp
Shaped appendCarriedBuffers(Chain &chain);
Shaped appendOutOfPlaceWrites(Chain &chain);

// Accumulators.cpp and OuterProducts.cpp
Shaped appendAccumulatorLoop(Chain &chain);
Shaped appendOuterProductLoops(Chain &chain);

// TileMoves.cpp
Shaped appendTileMoves(Chain &chain);

void buildNests(Program &program);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_NESTS_NESTS_H
