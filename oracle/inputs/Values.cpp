#include "oracle/inputs/Values.h"

#include "oracle/inputs/CallTypes.h"

#include <random>

using namespace tilefuzz;
using Kind = Fill::Kind;

/// Its raw output is the same everywhere, which the distributions' is not.
using Random = std::mt19937_64;

constexpr int64_t longestPermutation = 4096;

/// A prime that divides no size, so that no two nearby rows or tiles are equal.
static int64_t choosePeriod(llvm::ArrayRef<int64_t> shape, unsigned seed) {
  static constexpr std::array primes{97, 101, 103, 107, 109, 113, 127, 131};
  for (size_t tried = 0; tried < primes.size(); ++tried) {
    int64_t prime = primes[(seed + tried) % primes.size()];
    if (llvm::none_of(shape, [&](int64_t size) { return size % prime == 0; }))
      return prime;
  }
  return primes[0];
}

/// Draws from `least` to `most` as from a deck of cards, so that short lists
/// have no value twice.
static std::vector<int64_t> deal(int64_t least, int64_t most, size_t count,
                                 Random &random) {
  std::vector<int64_t> dealt;
  std::vector<int64_t> deck;
  while (dealt.size() < count) {
    if (deck.empty())
      llvm::append_range(deck, llvm::seq_inclusive(least, most));
    std::swap(deck[random() % deck.size()], deck.back());
    dealt.push_back(deck.back());
    deck.pop_back();
  }
  return dealt;
}

/// Avoids -1 and the least value, whose quotient overflows.
static int64_t drawTopBits(ElementType type, Random &random) {
  uint64_t least = llvm::minIntN(getBitWidth(type));
  return least + 1 + random() % std::max<uint64_t>(-least - 2, 1);
}

static std::vector<int64_t> drawIntegers(Fill fill, ElementType type,
                                         size_t count, Random &random) {
  if (type == ElementType::I1)
    return deal(0, 1, count, random);
  int64_t most = fill.kind == Kind::Permutation ? count - 1 : fill.most;
  most = std::min({most, llvm::maxIntN(getBitWidth(type)), longestPermutation});
  // The narrowest floats end at 6.
  if (isFloat(type) && !isNative(type))
    most = std::min<int64_t>(most, 6);
  bool fromZero = fill.kind == Kind::Indices || fill.kind == Kind::Permutation;
  std::vector<int64_t> values = deal(fromZero ? 0 : 1, most, count, random);
  if (fill.kind == Kind::MixedSigns) {
    // Every four values have both signs, but in no fixed order.
    for (auto [value, card] :
         llvm::zip_equal(values, deal(0, 3, count, random)))
      value = card % 2 == 0 ? value : -value;
  } else if (fill.kind == Kind::TopBits && !isFloat(type)) {
    for (int64_t &value : values)
      value = drawTopBits(type, random);
  } else if (fill.kind == Kind::Negative || fill.kind == Kind::TopBits) {
    for (int64_t &value : values)
      value = -value;
  }
  return values;
}

std::vector<Number> tilefuzz::makeValues(Fill fill, ElementType type,
                                         llvm::ArrayRef<int64_t> shape,
                                         unsigned seed) {
  Random random(seed);
  int64_t period = fill.kind == Kind::Permutation ? longestPermutation
                                                  : choosePeriod(shape, seed);
  size_t count = std::clamp<int64_t>(countElements(shape), 1, period);
  if (fill.kind != Kind::Fractions || !isFloat(type)) {
    std::vector<int64_t> integers = drawIntegers(fill, type, count, random);
    if (isFloat(type) && fill.sparsity > 1)
      for (auto [value, card] : llvm::zip_equal(
               integers,
               deal(1, std::min<size_t>(fill.sparsity, count), count, random)))
        value = card == 1 ? value : 0;
    return {integers.begin(), integers.end()};
  }
  constexpr int64_t parts = 32;
  std::vector<Number> fractions;
  for (int64_t numerator : deal(1, parts - 1, count, random))
    fractions.emplace_back(static_cast<double>(numerator) / parts);
  return fractions;
}
