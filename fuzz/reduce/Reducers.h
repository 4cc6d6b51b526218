// The reducers. Each offers its edits to a candidate, the boldest first.

#ifndef TILEFUZZ_FUZZ_REDUCE_REDUCERS_H
#define TILEFUZZ_FUZZ_REDUCE_REDUCERS_H

#include "fuzz/reduce/Candidate.h"

namespace tilefuzz {

class Search;
struct Derivation;

/// Generates the program again from simpler choices. The schedule and the
/// machine stay as the search has them.
void shrinkChoices(Search &search, const Derivation &derivation);

namespace reducers {

// Settings.cpp
void simplifyMachine(Candidate &candidate);
void simplifyData(Candidate &candidate);

// Schedule.cpp
void dropSteps(Candidate &candidate);
void dropOptions(Candidate &candidate);
void dropScriptOps(Candidate &candidate);
void shrinkTileSizes(Candidate &candidate);

// Functions.cpp
void dropResults(Candidate &candidate);
void returnEarlierValues(Candidate &candidate);
void dropArguments(Candidate &candidate);
void dropSymbols(Candidate &candidate);

// Ops.cpp
void cutOps(Candidate &candidate);
void bypassOps(Candidate &candidate);
void simplifyOps(Candidate &candidate);

// Regions.cpp
void unwrapRegions(Candidate &candidate);
void dropCarriedValues(Candidate &candidate);

// Structured.cpp
void replaceStructuredOps(Candidate &candidate);
void simplifyGenerics(Candidate &candidate);

// Shapes.cpp
void shrinkShapes(Candidate &candidate);
void shrinkIndices(Candidate &candidate);
void simplifyTypes(Candidate &candidate);

} // namespace reducers
} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REDUCE_REDUCERS_H
