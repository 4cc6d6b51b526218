// What releases have put into replay tokens and campaign folders. None of it
// may change, whatever becomes of the shipped lists of known issues.

#ifndef TILEFUZZ_FUZZ_IDENTITY_RELEASED_H
#define TILEFUZZ_FUZZ_IDENTITY_RELEASED_H

#include "fuzz/identity/KnownIssues.h"

namespace tilefuzz {

/// The workarounds that campaigns apply up front unless they have `--known
/// none`. A token that names one replays under any list.
const KnownIssues &getShippedWorkarounds();

/// What stands for each shipped list, and for tilefuzz's own version, in the
/// hash by which a folder knows its campaign.
extern const llvm::StringLiteral defaultListIdentity;
extern const llvm::StringLiteral upstreamListIdentity;
constexpr llvm::StringLiteral tilefuzzIdentity = "0.1.0";

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_RELEASED_H
