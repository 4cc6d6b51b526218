// Elements of type i128, which data hold in 64 bits like any other.

#ifndef TILEFUZZ_ORACLE_DATA_WIDEINTEGER_H
#define TILEFUZZ_ORACLE_DATA_WIDEINTEGER_H

#include "oracle/data/Array.h"

namespace tilefuzz {

/// Its bit width is that of its digest, 64. Its byte size is 16.
constexpr auto wideIntegerType =
    ElementType(static_cast<unsigned>(ElementType::OtherInteger) + 128);

struct WideInteger {
  uint64_t low = 0;
  uint64_t high = 0;

  static WideInteger extend(int64_t value) {
    return {static_cast<uint64_t>(value), value < 0 ? ~uint64_t() : 0};
  }

  /// The value itself if it fits an `int64_t`, and otherwise a hash.
  uint64_t getDigest() const {
    uint64_t excess = high ^ extend(static_cast<int64_t>(low)).high;
    // Each step can be undone, so only an excess of 0 gives 0.
    for (uint64_t factor : {0xff51afd7ed558ccd, 0xc4ceb9fe1a85ec53})
      excess = (excess ^ excess >> 33) * factor;
    return low ^ excess;
  }
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_DATA_WIDEINTEGER_H
