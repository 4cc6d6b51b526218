// Judges a case, and tells a new finding from a known issue.

#ifndef TILEFUZZ_FUZZ_TRIAGE_TRIAGE_H
#define TILEFUZZ_FUZZ_TRIAGE_TRIAGE_H

#include "fuzz/reduce/Reduce.h"
#include "fuzz/triage/Baseline.h"

namespace tilefuzz {

struct Diagnosis {
  Judgement judgement;
  /// The id of the known issue that the finding was proven to be.
  std::optional<std::string> known;
  /// For a new finding, the entry that would list it.
  std::optional<KnownIssue> draft;
  /// The known or old defect that had to be out of the way for this one to
  /// show.
  std::optional<std::string> hiddenBy;
  /// For a finding, if there is a baseline.
  std::optional<OnBaseline> baseline;

  /// It is not known, and the baseline has it too.
  bool isOld() const { return !known && baseline == OnBaseline::Fails; }
  bool isNewFinding() const {
    return isFinding(judgement.verdict) && !known && !isOld();
  }
  /// The same for all cases of one defect. Empty if there is no finding.
  std::string getDefect() const {
    return known.value_or(draft ? draft->id : "");
  }
  /// No cure or symptom tells this defect from the others of its step, so that
  /// is left to the traits of a reduced case.
  bool needsTraits() const { return draft && !draft->criteria.defect.empty(); }
};

class Triage {
public:
  /// `known` must outlive it.
  Triage(const OracleOptions &options, const KnownIssues &known)
      : known(known), oracle(options) {
    if (options.baseline)
      baseline.emplace(options);
  }

  /// Where a known issue hides another defect, the diagnosis is of that defect,
  /// and `theCase` is changed into the case that shows it.
  Diagnosis examine(Case &theCase, const JudgeOptions &options = {});
  /// Likewise, for many cases in a row. A finding is repeated in a fresh
  /// process only if its defect is new to this triage, and otherwise may lack
  /// its pattern and its rewrite.
  Diagnosis screen(Case &theCase, JudgeOptions options = {});

  /// Reduces for at most `seconds`, to a case of the same defect. That may show
  /// a cure to have helped by chance, or give the draft its traits, so
  /// `diagnosis` is brought up to date.
  Reduction reduceWithin(const Case &failing, Diagnosis &diagnosis,
                         double seconds, ReduceOptions options = {});
  /// A cure can help by chance, and only a reduced case shows that. So where
  /// nothing is reduced, cures do not split the findings of the user's own
  /// step.
  void expectNoReduction() { mayReduce = false; }
  Oracle &getOracle() { return oracle; }
  /// The CPU time of all its trials so far.
  double getSeconds();

private:
  Diagnosis diagnose(Case &theCase, Judgement judgement,
                     const JudgeOptions &options);
  Diagnosis lookBehindOld(Case &theCase, Inquest &inquest, Diagnosis old,
                          const JudgeOptions &options);
  std::optional<OnBaseline> compare(const Case &theCase, Inquest &inquest,
                                    bool insists);
  Diagnosis identify(const Case &theCase, const Judgement &finding);
  Diagnosis examineRest(Case &rest, JudgeOptions options);
  std::optional<Diagnosis> setAside(const KnownIssue &issue, Case &rest,
                                    const Judgement &finding,
                                    const JudgeOptions &options);
  bool isSameDefect(const Case &failing, const Diagnosis &before,
                    const Diagnosis &after);

  const KnownIssues &known;
  Oracle oracle;
  std::optional<Baseline> baseline;
  /// The new defects that have recurred in a fresh process.
  std::set<std::string> confirmed;
  /// How many known issues are out of the way of the case in hand.
  unsigned depth = 0;
  bool mayReduce = true;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_TRIAGE_TRIAGE_H
