#include "fuzz/guidance/Counters.h"

#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace tilefuzz;

// The linker defines these in a program that has such counters.
[[gnu::weak]] extern uint8_t edgesBegin[] asm("__start___sancov_cntrs");
[[gnu::weak]] extern uint8_t edgesEnd[] asm("__stop___sancov_cntrs");

MutableArrayRef<uint8_t> tilefuzz::getEdgeCounters() {
  return {edgesBegin, edgesEnd};
}

size_t tilefuzz::getCounterCount() {
  return getEdgeCounters().size() + extraStarts.back();
}

FeatureKind tilefuzz::getKind(uint32_t counter) {
  return static_cast<FeatureKind>(count_if(extraStarts, [&](uint32_t start) {
    return counter >= getEdgeCounters().size() + start;
  }));
}

uint32_t tilefuzz::getCounter(FeatureKind kind, StringRef name) {
  return getCounter(kind, xxh3_64bits(name));
}

uint32_t tilefuzz::getCounter(FeatureKind kind, uint64_t hash) {
  uint32_t start = extraStarts[static_cast<size_t>(kind) - 1];
  uint32_t end = extraStarts[static_cast<size_t>(kind)];
  return getEdgeCounters().size() + start + hash % (end - start);
}
