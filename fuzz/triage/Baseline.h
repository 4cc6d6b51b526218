// Tells whether an earlier compiler has a finding too.

#ifndef TILEFUZZ_FUZZ_TRIAGE_BASELINE_H
#define TILEFUZZ_FUZZ_TRIAGE_BASELINE_H

#include "fuzz/triage/Inquest.h"

namespace tilefuzz {

enum class OnBaseline {
  /// In the same way.
  Fails,
  /// It does not have this failure, though it may have another.
  Passes,
  CannotRun,
};
/// In the order of the enumerators.
constexpr std::array<llvm::StringLiteral, 3> baselineNames{"fails", "passes",
                                                           "cannot-run"};
inline llvm::StringRef getName(OnBaseline outcome) {
  return baselineNames[static_cast<size_t>(outcome)];
}
/// "it fails in the same way".
llvm::StringRef describe(OnBaseline outcome);

class Baseline {
public:
  /// `options` are those of the compiler under test, and have a baseline.
  explicit Baseline(const OracleOptions &options);

  /// `inquest` is that of `theCase`. A failure that comes and goes shows only
  /// if the baseline is tried again and again, which `insists` asks for.
  OnBaseline compare(const Case &theCase, Inquest &inquest, bool insists);
  Oracle &getOracle() { return oracle; }

private:
  Judgement judge(const Case &theCase, const Judgement &finding);
  bool isSameDefect(const Case &theCase, const Judgement &old,
                    Inquest &inquest);

  Oracle oracle;
  /// The kinds of hang that have had the whole limit.
  std::set<std::string> confirmedHangs;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_TRIAGE_BASELINE_H
