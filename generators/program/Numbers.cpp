// Chooses sizes and data.

#include "generators/program/Numbers.h"

#include "generators/core/Table.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace mlir;

namespace tilefuzz::generators {

Bound getExactLimit(Type type) {
  auto floatType = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  if (!floatType)
    return unbounded;
  // Bounds are doubles, and must not round themselves.
  return std::ldexp(1.0, std::min(floatType.getFPMantissaWidth(), 48u));
}

Bound wrapBound(Type type, Bound bound) {
  auto integer = dyn_cast<IntegerType>(getElementTypeOrSelf(type));
  if (!integer)
    return bound;
  return std::min(bound, std::ldexp(1.0, integer.getWidth() - 1));
}

int64_t chooseSize(Choices &choices, int64_t limit) {
  enum Kind { Small, One, OffTile, WholeTiles, SeveralTiles };
  Kind kind = chooseWeighted<Kind>(choices, {{24, Small},
                                             {6, One},
                                             {36, OffTile},
                                             {14, WholeTiles},
                                             {20, SeveralTiles}});
  if (kind == One || limit < 2)
    return 1;
  if (kind == Small)
    return choices.between(2, std::min<int64_t>(limit, 9));

  auto tile = chooseWeighted<int64_t>(
      choices, {{6, 4}, {6, 8}, {5, 16}, {3, 32}, {3, 64}});
  int64_t count = kind == OffTile        ? 1
                  : kind == SeveralTiles ? choices.between(2, 3)
                                         : choices.between(1, 2);
  int64_t rest = kind == OffTile        ? choices.pick({-1, 1})
                 : kind == SeveralTiles ? choices.between(-1, 3)
                                        : 0;
  while (tile > 4 && tile * count + rest > limit)
    tile /= 2;
  return std::min(tile * count + rest, limit);
}

int64_t chooseSmallSize(Choices &choices, int64_t limit) {
  auto most = chooseWeighted<int64_t>(choices, {{10, 6}, {7, 12}, {2, 19}});
  return limit < 2 ? 1 : choices.between(2, std::min(most, limit));
}

int64_t chooseTileSize(Choices &choices, int64_t size, int64_t maxTiles) {
  SmallVector<int64_t> candidates;
  for (int64_t tile : {2, 4, 8, 16, 32, 64, 3, 5, 7, 12, 17, 33, 1})
    if (tile < size && tile * maxTiles >= size)
      candidates.push_back(tile);
  if (candidates.empty())
    return llvm::divideCeilSigned(size, 2);
  return choices.pick(candidates);
}

Bound chooseBound(Choices &choices, Type type, Bound limit) {
  // Narrow integers are widened, and only their top bits tell how.
  unsigned wholeRange = isa<FloatType>(type)                 ? 0
                        : type.getIntOrFloatBitWidth() <= 16 ? 60
                                                             : 10;
  auto bound = chooseWeighted<Bound>(
      choices, {{8, 5}, {8, 9}, {3, 15}, {1, 100}, {wholeRange, unbounded}});
  return wrapBound(type, std::min(bound, std::floor(limit)));
}

/// A prime period keeps the rows and columns of repeated data from repeating.
static int64_t choosePeriod(uint64_t &state, ArrayRef<int64_t> shape) {
  SmallVector<int64_t> primes{53, 59, 61, 67, 71, 73, 79, 83, 89, 97};
  llvm::erase_if(primes, [&](int64_t prime) {
    return llvm::any_of(shape, [&](int64_t size) { return size % prime == 0; });
  });
  return primes[nextRandom(state) % primes.size()];
}

static int64_t makeAnyInteger(uint64_t &state, unsigned width) {
  switch (nextRandom(state) % 24) {
  case 0:
    return llvm::minIntN(width);
  case 1:
    return llvm::maxIntN(width);
  default:
    return llvm::SignExtend64(nextRandom(state), width);
  }
}

static int64_t makeNonZero(uint64_t &state, int64_t bound) {
  int64_t magnitude = 1 + nextRandom(state) % bound;
  return nextRandom(state) % 2 ? -magnitude : magnitude;
}

std::vector<Number> makeData(uint64_t seed, Type type, Bound bound,
                             ArrayRef<int64_t> shape) {
  int64_t count =
      std::min(choosePeriod(seed, shape), ShapedType::getNumElements(shape));
  bool wholeRange = bound == wrapBound(type, unbounded);
  std::vector<Number> values;
  for (int64_t index = 0; index < count; ++index)
    values.emplace_back(wholeRange
                            ? makeAnyInteger(seed, type.getIntOrFloatBitWidth())
                            : makeNonZero(seed, int64_t(bound)));
  return values;
}

} // namespace tilefuzz::generators
