// libFuzzer's counters: those that the compiler put on the edges of our passes,
// then the extra ones that stand for what the uninstrumented MLIR did.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_COUNTERS_H
#define TILEFUZZ_FUZZ_LIBFUZZER_COUNTERS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <array>
#include <vector>

namespace tilefuzz {

enum class FeatureKind { Edge, Pattern, Op, Instruction };
constexpr std::array<llvm::StringLiteral, 4> featureKindNames{
    "edges", "patterns", "ops", "instructions"};

/// A counter that is not zero.
struct Hit {
  uint32_t counter = 0;
  uint8_t count = 0;
};

size_t getCounterCount();
FeatureKind getKind(uint32_t counter);
/// The extra counter for `name`, which is the same in every process.
uint32_t getCounter(FeatureKind kind, llvm::StringRef name);

/// This process's own, which are the first of all counters.
llvm::MutableArrayRef<uint8_t> getEdgeCounters();
/// Sets the counters that libFuzzer reads in this process.
void showToLibFuzzer(llvm::ArrayRef<Hit> hits);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_COUNTERS_H
