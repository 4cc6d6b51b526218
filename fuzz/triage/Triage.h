// Judges a case, and tells a new finding from a known issue.

#ifndef TILEFUZZ_FUZZ_TRIAGE_TRIAGE_H
#define TILEFUZZ_FUZZ_TRIAGE_TRIAGE_H

#include "fuzz/reduce/Reduce.h"

namespace tilefuzz {

struct Diagnosis {
  Judgement judgement;
  /// The id of the known issue that the finding was proven to be.
  std::optional<std::string> known;

  bool isNewFinding() const { return isFinding(judgement.verdict) && !known; }
};

class Triage {
public:
  /// `known` must outlive it.
  Triage(const OracleOptions &options, const KnownIssues &known)
      : known(known), oracle(options) {}

  /// Where a known issue hides another defect, the diagnosis is of that defect,
  /// and `theCase` is changed into the case that shows it.
  Diagnosis examine(Case &theCase, const JudgeOptions &options = {});
  /// Reduces with this oracle, for at most `seconds`.
  Reduction reduceWithin(const Case &failing, const Judgement &finding,
                         double seconds, ReduceOptions options = {});
  Oracle &getOracle() { return oracle; }

private:
  std::string findWholeSignature(const Case &theCase, const Judgement &finding);

  const KnownIssues &known;
  Oracle oracle;
};

/// The most that a finding is reduced for, unless the user says otherwise.
constexpr double defaultReduceSeconds = 60;

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_TRIAGE_TRIAGE_H
