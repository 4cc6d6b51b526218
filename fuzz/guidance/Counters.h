// The counters that guide a campaign: those that the compiler put on the edges
// of our passes, if it did, and then hashed ones that stand for the rest.

#ifndef TILEFUZZ_FUZZ_GUIDANCE_COUNTERS_H
#define TILEFUZZ_FUZZ_GUIDANCE_COUNTERS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <array>
#include <vector>

namespace tilefuzz {

enum class FeatureKind { Edge, Pattern, Op, Instruction, PluginEdge };
constexpr std::array<llvm::StringLiteral, 5> featureKindNames{
    "edges", "patterns", "ops", "instructions", "edges in plugins"};

/// Where each kind of hashed counter starts, and where the last ends. libFuzzer
/// tells no more than 2^18 counters apart.
constexpr std::array<uint32_t, featureKindNames.size()> extraStarts{
    0, 1 << 15, 5 << 15, 11 << 14, 13 << 14};

/// A counter that is not zero.
struct Hit {
  uint32_t counter = 0;
  uint8_t count = 0;
};

size_t getCounterCount();
FeatureKind getKind(uint32_t counter);
/// The extra counter for `name`, which is the same in every process.
uint32_t getCounter(FeatureKind kind, llvm::StringRef name);
uint32_t getCounter(FeatureKind kind, uint64_t hash);

/// This process's own, which are the first of all counters.
llvm::MutableArrayRef<uint8_t> getEdgeCounters();

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_GUIDANCE_COUNTERS_H
