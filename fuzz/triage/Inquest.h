// Works out which defect one finding is. What takes trials is done on demand.

#ifndef TILEFUZZ_FUZZ_TRIAGE_INQUEST_H
#define TILEFUZZ_FUZZ_TRIAGE_INQUEST_H

#include "fuzz/identity/KnownIssues.h"
#include "fuzz/identity/Signature.h"
#include "fuzz/triage/Site.h"

namespace tilefuzz {

/// The issue that a finding was proven to be.
struct Match {
  const KnownIssue *issue = nullptr;
  /// What makes the blamed step right. Empty for an issue without a cure.
  std::vector<Treatment> treatments;
};

class Inquest {
public:
  /// `hasRewrite` says whether `finding` was judged with `findsRewrite`.
  Inquest(Oracle &oracle, const Case &theCase, Judgement finding,
          bool hasRewrite)
      : oracle(oracle), theCase(theCase), finding(std::move(finding)),
        hasRewrite(hasRewrite) {}

  const Judgement &getFinding() const { return finding; }
  Site &getSite();

  /// Among the entries of format 2. The cures are tried on the case as it is,
  /// singly and then together, and on a reduced case if that decides nothing.
  Match findByCriteria(const KnownIssues &known);
  /// Whether the finding has the blame and a signature of an entry of format 1.
  bool hasSignature(const KnownIssue &issue);

  /// The entry that would list the finding. Its id is the finding's identity.
  const KnownIssue &draftEntry();
  /// That entry is to have no cure if the blamed step is the user's own.
  void distrustCures() { trustsCures = false; }

private:
  /// One way in which a known issue shows.
  struct Way {
    const KnownIssue *issue;
    const Criteria *criteria;
  };

  void findRewrite();
  bool isCandidate(const Criteria &criteria);
  bool hasRewriteOf(const Criteria &criteria);
  bool isWithoutCure(const Criteria &criteria);
  bool movesTheBlame(const Criteria &criteria);
  Match tryCures(llvm::ArrayRef<Way> ways, std::vector<Way> &undecided);
  std::optional<Treatment> findCure(Treatment &first);
  Criteria chooseCriteria(std::string &name);

  Oracle &oracle;
  const Case &theCase;
  Judgement finding;
  bool hasRewrite;
  bool trustsCures = true;
  std::optional<Site> site;
  std::optional<KnownIssue> draft;
  std::optional<Traits> reducedTraits;
};

/// The most that a finding is reduced for, unless the user says otherwise.
constexpr double defaultReduceSeconds = 60;

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_TRIAGE_INQUEST_H
