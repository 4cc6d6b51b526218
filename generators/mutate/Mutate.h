// Changes a program a little, so as to break one assumption of a pass while the
// pattern that it matches stays.

#ifndef TILEFUZZ_GENERATORS_MUTATE_MUTATE_H
#define TILEFUZZ_GENERATORS_MUTATE_MUTATE_H

#include "generators/core/Choices.h"
#include "oracle/case/Case.h"

namespace tilefuzz {

/// Gives another program to take code from, if it has one.
using DonorSupply = llvm::function_ref<std::optional<Case>()>;

/// Both of these run verifiers on IR that may be far from valid, and some of
/// those crash. Call them in a process that may be lost.

/// Applies one mutation, and gives its name. The mutant verifies, and keeps the
/// promises that no verifier checks, but may be undefined. Absent if the
/// mutation did not fit; `theCase` is then of no further use.
std::optional<llvm::StringRef> mutateProgram(Case &theCase, Choices &choices,
                                             DonorSupply supplyDonor);

/// Makes large sizes small, in the same order. False if there are none, or if
/// the result does not verify.
bool shrinkSizes(Case &theCase);

/// Makes some sizes dynamic, in place, and keeps the case's data. It runs no
/// verifier, and what it leaves may be invalid.
void hideSizes(Case &theCase, Choices &choices);

std::vector<llvm::StringRef> getMutationNames();

} // namespace tilefuzz

#endif // TILEFUZZ_GENERATORS_MUTATE_MUTATE_H
