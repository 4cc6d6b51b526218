// The reducers. Each offers its edits to a draft, the boldest first.

#ifndef TILEFUZZ_FUZZ_REDUCE_REDUCERS_H
#define TILEFUZZ_FUZZ_REDUCE_REDUCERS_H

#include "fuzz/reduce/Draft.h"

namespace tilefuzz {

class Search;
struct Derivation;

/// Generates the program again from simpler choices. The schedule and the
/// machine stay as the search has them.
void shrinkChoices(Search &search, const Derivation &derivation);

namespace reducers {

// Settings.cpp
void simplifyMachine(Draft &draft);
void simplifyData(Draft &draft);

// Schedule.cpp
void dropSteps(Draft &draft);
void dropOptions(Draft &draft);
void dropScriptOps(Draft &draft);
void shrinkTileSizes(Draft &draft);

// Functions.cpp
void dropResults(Draft &draft);
void returnEarlierValues(Draft &draft);
void dropArguments(Draft &draft);
void dropSymbols(Draft &draft);

// Ops.cpp
void cutOps(Draft &draft);
void bypassOps(Draft &draft);
void simplifyOps(Draft &draft);

// Regions.cpp
void unwrapRegions(Draft &draft);
void dropCarriedValues(Draft &draft);

// Structured.cpp
void replaceStructuredOps(Draft &draft);
void simplifyGenerics(Draft &draft);

// Shapes.cpp
void shrinkShapes(Draft &draft);
void shrinkIndices(Draft &draft);
void simplifyTypes(Draft &draft);

} // namespace reducers
} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REDUCE_REDUCERS_H
