// The one source of randomness. A seed, a fuzzer's bytes and the shrinker all
// drive the generators through it.

#ifndef TILEFUZZ_GENERATORS_CORE_CHOICES_H
#define TILEFUZZ_GENERATORS_CORE_CHOICES_H

#include "llvm/ADT/ArrayRef.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tilefuzz {

/// A released version never changes what it makes. Whatever is added carries
/// the version that brought it, and takes no choice in an earlier one.
constexpr unsigned oldestGeneratorVersion = 3;
constexpr unsigned newestGeneratorVersion = 4;

/// A stream of choices. Zero is always the simplest choice, and a stream that
/// has run out gives zeros.
class Choices {
public:
  /// The endless stream of case `index` in the campaign with `seed`.
  static Choices fromSeed(uint64_t seed, uint64_t index);
  /// Replays `values`, each taken modulo the bound that it meets.
  static Choices fromValues(std::vector<uint16_t> values);
  /// Two bytes to a value, the low one first.
  static Choices fromBytes(llvm::ArrayRef<uint8_t> bytes);

  /// A number from 0 to `bound` - 1. The bound is from 1 to 65536.
  unsigned below(unsigned bound);
  /// A number from `low` to `high`, both included.
  int64_t between(int64_t low, int64_t high) {
    return low + below(high - low + 1);
  }
  /// True `percent` times in a hundred. False is the simpler choice.
  bool chance(unsigned percent) { return below(100) >= 100 - percent; }
  /// An index into `weights`, of which at least one is not zero.
  size_t weighted(llvm::ArrayRef<unsigned> weights);

  template <typename Range>
  auto pick(const Range &items) {
    return *(std::begin(items) + below(std::size(items)));
  }
  template <typename T>
  T pick(std::initializer_list<T> items) {
    return items.begin()[below(items.size())];
  }

  void setVersion(unsigned given) { version = given; }
  unsigned getVersion() const { return version; }
  /// Whether the case may have what the version `since` brought.
  bool allows(unsigned since) const { return version >= since; }

  /// The choices made so far. Replaying them gives the same case.
  const std::vector<uint16_t> &getMade() const { return made; }

private:
  uint64_t next();

  unsigned version = newestGeneratorVersion;
  std::optional<uint64_t> state;
  std::vector<uint16_t> replayed;
  std::vector<uint16_t> made;
};

/// Advances `state` and returns its next number, by the SplitMix64 algorithm.
uint64_t nextRandom(uint64_t &state);

} // namespace tilefuzz

#endif // TILEFUZZ_GENERATORS_CORE_CHOICES_H
