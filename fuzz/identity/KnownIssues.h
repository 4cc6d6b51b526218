// Defects that are already known, and how to prove that a finding is one.

#ifndef TILEFUZZ_FUZZ_IDENTITY_KNOWNISSUES_H
#define TILEFUZZ_FUZZ_IDENTITY_KNOWNISSUES_H

#include "oracle/judge/Judgement.h"

#include "llvm/Support/Error.h"

namespace tilefuzz {

struct Workaround {
  std::vector<std::string> backendFlags;
  /// The flag names of passes to leave out of the schedule.
  std::vector<std::string> skip;

  bool empty() const { return backendFlags.empty() && skip.empty(); }
};

struct KnownIssue {
  std::string id;
  std::string link;
  std::string reason;
  /// Of LLVM: "22" covers 22.1.8. Empty covers all.
  std::vector<std::string> versions;
  /// Each that is given must equal the finding's.
  std::string step;
  std::string pattern;
  /// Likewise, one of these. A defect may show in several ways.
  std::vector<std::string> signatures;
  Workaround workaround;

  /// Whether the finding's blame, and the first stage of its signature, allow
  /// it to be this issue.
  bool admits(const Judgement &finding) const;
  /// Whether a finding with this whole signature needs no further proof.
  bool isProvenBy(llvm::StringRef signature) const;
  /// Applies the workaround and records that. False if it changes nothing.
  bool workAround(Case &theCase) const;
};

using KnownIssues = std::vector<KnownIssue>;

/// Adds the entries of the list at `path` that affect LLVM `llvmVersion`, or,
/// unless their step is the backend, `optVersion`.
llvm::Error readKnownIssues(llvm::StringRef path, llvm::StringRef llvmVersion,
                            llvm::StringRef optVersion, KnownIssues &issues);

const KnownIssue *findKnownIssue(const KnownIssues &issues, llvm::StringRef id);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_KNOWNISSUES_H
