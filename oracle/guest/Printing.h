// MLIR's runner utilities. What a kernel prints goes into the reply, as bits.

#ifndef TILEFUZZ_ORACLE_GUEST_PRINTING_H
#define TILEFUZZ_ORACLE_GUEST_PRINTING_H

#include "oracle/guest/Descriptor.h"

namespace tilefuzz::guest {

/// A function that kernels may call.
struct Symbol {
  const char *name;
  uint64_t address;
};

/// The list ends with a null name.
const Symbol *getRunnerUtilities();
/// Closes the list of what this run has printed.
void endPrinting();

/// Puts the sizes and the elements.
void putMemRef(const Descriptor &memref, uint64_t rank, int64_t elementSize);

} // namespace tilefuzz::guest

#endif // TILEFUZZ_ORACLE_GUEST_PRINTING_H
