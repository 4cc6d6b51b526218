// The measure that every step of a reduction lowers.

#ifndef TILEFUZZ_FUZZ_REDUCE_SIZE_H
#define TILEFUZZ_FUZZ_REDUCE_SIZE_H

#include "oracle/case/Case.h"

namespace tilefuzz {

/// Natural numbers in lexicographic order, so no case can shrink for ever.
struct Size {
  uint64_t steps = 0;
  /// Each op by how much it takes to understand. Constants are free.
  uint64_t opWeight = 0;
  uint64_t scheduleWords = 0;
  /// Operands, the terms of indexing maps, and the layouts of arguments.
  uint64_t details = 0;
  uint64_t arguments = 0;
  uint64_t unusualTypes = 0;
  /// Shapes and data that are left to the oracle to choose.
  uint64_t openInputs = 0;
  /// The sum of all sizes, offsets, strides, bounds and tile sizes.
  uint64_t extents = 0;
  uint64_t constants = 0;
  uint64_t values = 0;
  uint64_t magnitudes = 0;
  uint64_t machine = 0;

  static Size of(const Case &theCase);
  auto operator<=>(const Size &) const = default;
};

/// How much of a case does nothing that a reader could follow: loops that never
/// run, masks with no lane on, and having no size above 1.
unsigned countLostPoints(const Case &theCase);

/// A number type other than i1, i32, index and f32.
bool isUnusualType(mlir::Type type);

/// "12 ops (2 linalg), 1 step, 3 arguments, 40 values".
std::string describeSize(const Case &theCase);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REDUCE_SIZE_H
