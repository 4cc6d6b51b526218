// Memrefs as lowered code has them.

#ifndef TILEFUZZ_ORACLE_GUEST_DESCRIPTOR_H
#define TILEFUZZ_ORACLE_GUEST_DESCRIPTOR_H

#include <stdint.h>

namespace tilefuzz::guest {

struct Descriptor {
  char *allocated;
  char *aligned;
  int64_t offset;

  /// The strides follow the sizes, which follow the fields above.
  const int64_t *getSizes() const { return &offset + 1; }
};

struct UnrankedMemRef {
  int64_t rank;
  const Descriptor *descriptor;
};

} // namespace tilefuzz::guest

#endif // TILEFUZZ_ORACLE_GUEST_DESCRIPTOR_H
