// What a program may contain. Each case enables a random subset, so that rare
// features meet, and a defect in one does not hide those in the others.

#ifndef TILEFUZZ_GENERATORS_PROGRAM_FEATURES_H
#define TILEFUZZ_GENERATORS_PROGRAM_FEATURES_H

#include "generators/core/Choices.h"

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

  /// Follows from the upstream profile, which alone has the features below:
  /// small arrays, short chains, and no preference for matmuls.
  Upstream,
  /// Many sizes are 1.
  UnitSizes,
  /// All the data of an argument may have one sign.
  OneSignedData,
  /// Constant offsets are given as values.
  ConstantValues,
  /// No buffer is freed: that is left to stock deallocation.
  NoFrees,
  /// Most parallel loops on buffers are `affine.parallel`.
  AffineLoops,
  /// Indexing maps with offsets, strides, sums, floordiv, mod and reversal.
  AffineMaps,
  Convolutions,
  /// The rarer contractions, and `linalg.elementwise` with maps.
  NamedOps,
  /// Generic ops that equal a named op, or are one op away from it.
  NearNamedOps,
  SeveralResults,
  /// `linalg.index`.
  Indices,
  /// Bodies read an array at indices that they compute.
  Lookups,
  /// Reductions other than sums.
  Combiners,
  Division,
  Unsigned,
  /// Arrays of i1.
  Booleans,
  Pads,
  Packs,
  /// Expansions, collapses, concatenations, casts and constant tensors.
  Reshapes,
  /// Slices of slices, with dropped dimensions and sizes given as values.
  Slices,
  /// Partial, masked and permuted transfers, outside loops.
  Transfers,
  /// Loads, stores and transposes of ZA tiles.
  Tiles,
  Count,
};

class Features {
public:
  struct Share {
    Feature feature;
    unsigned percent;
    unsigned since = oldestGeneratorVersion;
  };

  static Features choose(Choices &choices, llvm::ArrayRef<Share> shares) {
    Features features;
    for (const Share &share : shares)
      features.set(share.feature, choices.allows(share.since) &&
                                      choices.chance(share.percent));
    return features;
  }

  bool has(Feature feature) const { return bits[size_t(feature)]; }
  void set(Feature feature, bool enabled) { bits[size_t(feature)] = enabled; }

private:
  std::bitset<size_t(Feature::Count)> bits;
};

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_PROGRAM_FEATURES_H
