// Tries the programs that are not defined by their construction.

#ifndef TILEFUZZ_GENERATORS_ENTRY_FILTER_H
#define TILEFUZZ_GENERATORS_ENTRY_FILTER_H

#include "oracle/case/Case.h"

namespace tilefuzz::generators {

/// The interpreter's steps, if the program verifies, is defined, frees all of
/// its buffers or none, and has an output that could show a wrong value.
std::optional<uint64_t> findStepsIfSound(const Case &theCase);

/// Leaves the data of straight-line arithmetic to the oracle, which tries far
/// more edge values than one case could hold.
void leaveDataOpen(Case &theCase);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_ENTRY_FILTER_H
