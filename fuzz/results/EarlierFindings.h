// Takes an earlier campaign's findings as known issues.

#ifndef TILEFUZZ_FUZZ_RESULTS_EARLIERFINDINGS_H
#define TILEFUZZ_FUZZ_RESULTS_EARLIERFINDINGS_H

#include "fuzz/identity/KnownIssues.h"

namespace tilefuzz {

/// Adds an entry for each finding in the campaign's `folder` that `issues` does
/// not have yet. `shipped` has those that an old folder knows only by their
/// ids.
llvm::Error addEarlierFindings(llvm::StringRef folder,
                               const KnownIssues &shipped, KnownIssues &issues);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_RESULTS_EARLIERFINDINGS_H
