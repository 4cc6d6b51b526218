#include "fuzz/libfuzzer/Counters.h"

#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace tilefuzz;

// The linker defines these.
extern uint8_t edgesBegin[] asm("__start___sancov_cntrs");
extern uint8_t edgesEnd[] asm("__stop___sancov_cntrs");

/// Where each kind of extra counter starts, and where the last ends. libFuzzer
/// tells no more than 2^18 counters apart.
static constexpr std::array<uint32_t, featureKindNames.size()> extraStarts{
    0, 1 << 15, 3 << 16, (3 << 16) + (1 << 14)};

[[gnu::used, gnu::retain, gnu::section("__libfuzzer_extra_counters")]] alignas(
    64) static std::array<uint8_t, extraStarts.back()> extraCounters;

MutableArrayRef<uint8_t> tilefuzz::getEdgeCounters() {
  return {edgesBegin, edgesEnd};
}

size_t tilefuzz::getCounterCount() {
  return getEdgeCounters().size() + extraCounters.size();
}

FeatureKind tilefuzz::getKind(uint32_t counter) {
  return static_cast<FeatureKind>(count_if(extraStarts, [&](uint32_t start) {
    return counter >= getEdgeCounters().size() + start;
  }));
}

uint32_t tilefuzz::getCounter(FeatureKind kind, StringRef name) {
  uint32_t start = extraStarts[static_cast<size_t>(kind) - 1];
  uint32_t end = extraStarts[static_cast<size_t>(kind)];
  return getEdgeCounters().size() + start + xxh3_64bits(name) % (end - start);
}

void tilefuzz::showToLibFuzzer(ArrayRef<Hit> hits) {
  MutableArrayRef<uint8_t> edges = getEdgeCounters();
  for (auto [counter, count] : hits)
    (counter < edges.size() ? edges[counter]
                            : extraCounters[counter - edges.size()]) = count;
  // libFuzzer has nothing to mutate unless some input has a feature.
  extraCounters.front() = 1;
}
