// Chooses sizes and data.

#ifndef TILEFUZZ_GENERATORS_PROGRAM_NUMBERS_H
#define TILEFUZZ_GENERATORS_PROGRAM_NUMBERS_H

#include "generators/core/Choices.h"
#include "oracle/data/Array.h"

#include <limits>

namespace tilefuzz::generators {

/// The greatest magnitude that a value may have. All values are integers, those
/// of float types too.
using Bound = double;
constexpr Bound unbounded = std::numeric_limits<Bound>::infinity();
/// Narrowing any further would thin the data to zeros.
constexpr Bound narrowestBound = 2;

/// Up to this bound, arithmetic in `type` is exact. Integer types have none:
/// they wrap, and that gives the same result in any order.
Bound getExactLimit(mlir::Type type);
/// `bound`, or the bound of every value of an integer `type` if that is less.
Bound wrapBound(mlir::Type type, Bound bound);

/// From 1 to `limit`, and most often near a multiple of a ZA tile's side.
int64_t chooseSize(Choices &choices, int64_t limit);
/// From 1 to `limit`, and below 20.
int64_t chooseSmallSize(Choices &choices, int64_t limit);
/// Cuts `size` into at most `maxTiles` tiles, and into several if it can.
int64_t chooseTileSize(Choices &choices, int64_t size, int64_t maxTiles);

/// The bound of new data, at most `limit`.
Bound chooseBound(Choices &choices, mlir::Type type, Bound limit);
/// Values within `bound`, to be repeated until they fill `shape`.
std::vector<Number> makeData(uint64_t seed, mlir::Type type, Bound bound,
                             llvm::ArrayRef<int64_t> shape);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_PROGRAM_NUMBERS_H
