// Gives a generated case data with edge values.

#ifndef TILEFUZZ_GENERATORS_ENTRY_EDGEDATA_H
#define TILEFUZZ_GENERATORS_ENTRY_EDGEDATA_H

#include "generators/core/Choices.h"
#include "oracle/case/Case.h"

namespace tilefuzz::generators {

/// Changes some of the inputs of `theCase`, if the interpreter finds that it
/// stays defined and that its outputs still tell enough. Zeros change nothing.
void chooseEdgeData(Choices &choices, Case &theCase, uint64_t mostSteps);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_ENTRY_EDGEDATA_H
