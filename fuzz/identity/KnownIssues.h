// Defects that are already known, and how to prove that a finding is one.

#ifndef TILEFUZZ_FUZZ_IDENTITY_KNOWNISSUES_H
#define TILEFUZZ_FUZZ_IDENTITY_KNOWNISSUES_H

#include "fuzz/identity/Cures.h"
#include "oracle/judge/Judgement.h"

#include "llvm/Support/Error.h"

namespace tilefuzz {

struct Workaround {
  std::vector<std::string> backendFlags;
  /// The flag names of passes to leave out of the schedule.
  std::vector<std::string> skip;
  /// The first version of the generators whose cases get it up front.
  unsigned since = 0;

  bool empty() const { return backendFlags.empty() && skip.empty(); }
};

/// How an entry of format 2 knows its defect. Of each list that is not empty,
/// one item must hold.
struct Criteria {
  /// Steps, or families of them.
  std::vector<std::string> steps;
  /// Text within the step as it is written, or "-O0" to "-O3" for the backend.
  std::vector<std::string> options;
  /// Text within the name of the pattern that is blamed.
  std::vector<std::string> patterns;
  /// The op whose folder is blamed.
  std::string fold;
  std::vector<std::string> verdicts;
  /// Text within `getSymptomText`.
  std::vector<std::string> symptoms;
  /// Its cure must make the blamed step right.
  Treatment treatment;
  /// For a defect without a cure: the identity that it has when no list has it,
  /// and what a reduced case has.
  std::string defect;
  std::optional<std::vector<std::string>> traits;

  bool empty() const;
  bool allowsStep(llvm::StringRef step) const;
  bool allowsSymptom(const Judgement &finding) const;
  /// Whether the pattern and the folder are right.
  bool allowsRewrite(const Blame &blame) const;
};

/// The kind of a failure and the frames of a crash, as a signature has them.
std::string getSymptomText(const Judgement &finding);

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
  Criteria criteria;
  /// For a defect that shows in several ways, the others.
  std::vector<Criteria> also;
  /// The path of a case that shows it.
  std::string reproducer;
  /// The compiler reads stray memory, so the reproducer may show otherwise, or
  /// not at all, in any one run.
  bool erratic = false;

  /// Whether the finding's blame, and the first stage of its signature, allow
  /// it to be this issue.
  bool admits(const Judgement &finding) const;
  /// Whether it may admit the finding, once that has its pattern.
  bool mayAdmit(const Judgement &finding) const;
  /// Whether a finding with this whole signature needs no further proof.
  bool isProvenBy(llvm::StringRef signature) const;
  /// Applies the workaround and records that. False if it changes nothing.
  bool workAround(Case &theCase) const;
};

using KnownIssues = std::vector<KnownIssue>;

/// In place of a version, takes the entries for all.
constexpr llvm::StringLiteral anyVersion = "*";

/// Adds the entries of the list at `path` that affect LLVM `llvmVersion`, or
/// else `llcVersion` if their step is the backend, and `optVersion` if not.
llvm::Error readKnownIssues(llvm::StringRef path, llvm::StringRef llvmVersion,
                            llvm::StringRef optVersion, KnownIssues &issues,
                            llvm::StringRef llcVersion = "");

/// Likewise for the text of a list. `path` is where it came from.
llvm::Error parseKnownIssues(llvm::StringRef text, llvm::StringRef path,
                             llvm::StringRef llvmVersion,
                             llvm::StringRef optVersion, KnownIssues &issues,
                             llvm::StringRef llcVersion = "");

/// A list of format 2 that has only `issue`.
std::string printKnownIssue(KnownIssue issue);

const KnownIssue *findKnownIssue(const KnownIssues &issues, llvm::StringRef id);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_KNOWNISSUES_H
