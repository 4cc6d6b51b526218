// A computation as the body of a nest sees it, and what a body does around the
// loops that are inside it.

#ifndef TILEFUZZ_GENERATORS_NESTS_TILES_H
#define TILEFUZZ_GENERATORS_NESTS_TILES_H

#include "generators/program/Structured.h"

namespace tilefuzz::generators {

/// Builds the rest of the nest for a tile, and returns its updated init.
using InnerNest = llvm::function_ref<Shaped(const Computation &tile)>;

/// Calls `inner`, perhaps with a producer before it, a consumer after it or a
/// scratch array for one of its operands. Those keep every magnitude, or bring
/// in one of at most 2. On buffers they allocate and free inside the loop.
Shaped surroundTile(Program &program, const Computation &tile, InnerNest inner);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_NESTS_TILES_H
