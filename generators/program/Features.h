// What a program may contain. Each case enables a random subset, so that rare
// features meet, and a defect in one does not hide those in the others.

#ifndef TILEFUZZ_GENERATORS_PROGRAM_FEATURES_H
#define TILEFUZZ_GENERATORS_PROGRAM_FEATURES_H

#include "generators/Choices.h"

#include <bitset>

namespace tilefuzz::generators {

enum class Feature {
  /// Memrefs in place of tensors.
  Buffers,
  DynamicShapes,
  /// Most sizes are equal, so that arrays can stand in for each other.
  EqualSizes,
  /// Ops overwrite arrays that earlier ops have read or written.
  Reuse,
  /// Slices, strided layouts, and other names for one buffer.
  Views,
  /// Loads, stores and copies between the structured ops.
  MemoryOps,
  /// Buffers are allocated next to their first use, not all at the start.
  LateAllocation,
  /// Follows from the target; it is not chosen.
  ScalableVectors,
  Count,
};

class Features {
public:
  struct Share {
    Feature feature;
    unsigned percent;
  };

  static Features choose(Choices &choices, llvm::ArrayRef<Share> shares) {
    Features features;
    for (const Share &share : shares)
      features.set(share.feature, choices.chance(share.percent));
    return features;
  }

  bool has(Feature feature) const { return bits[size_t(feature)]; }
  void set(Feature feature, bool enabled) { bits[size_t(feature)] = enabled; }

private:
  std::bitset<size_t(Feature::Count)> bits;
};

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_PROGRAM_FEATURES_H
