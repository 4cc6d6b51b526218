// The cases of `tilefuzz diff`.

#ifndef TILEFUZZ_FUZZ_CLI_PAIRS_H
#define TILEFUZZ_FUZZ_CLI_PAIRS_H

#include "fuzz/cli/CaseFlags.h"

namespace tilefuzz {

/// Adds a case for each function of `before`, whose schedule puts its namesake
/// in `after` in its place. Functions of one name are paired in their order.
llvm::Error addPairs(const std::string &before, const std::string &after,
                     const CaseFlags &flags, LoadedCases &loaded);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_PAIRS_H
