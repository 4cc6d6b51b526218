// The values that fill one argument.

#ifndef TILEFUZZ_ORACLE_INPUTS_VALUES_H
#define TILEFUZZ_ORACLE_INPUTS_VALUES_H

#include "oracle/data/Array.h"

namespace tilefuzz {

struct Fill {
  enum class Kind {
    /// Magnitudes from 1 to `most`, with these signs.
    MixedSigns,
    Negative,
    Positive,
    /// Integers of full width with the top bit set; floats are `Negative`.
    TopBits,
    /// Floats between 0 and 1; integers are `Positive`.
    Fractions,
    /// From 0 to `most`.
    Indices,
    /// Each position's own number, in a shuffled order.
    Permutation,
  };
  Kind kind = Kind::MixedSigns;
  int64_t most = 1;
  /// All floats but one in this many are zeros.
  unsigned sparsity = 1;
};

/// A list to repeat over an argument of `shape`. Each `seed` gives another.
std::vector<Number> makeValues(Fill fill, ElementType type,
                               llvm::ArrayRef<int64_t> shape, unsigned seed);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_INPUTS_VALUES_H
