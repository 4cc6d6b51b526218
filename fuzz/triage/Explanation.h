// Puts what is wrong in a finding before the eyes of its reader.

#ifndef TILEFUZZ_FUZZ_TRIAGE_EXPLANATION_H
#define TILEFUZZ_FUZZ_TRIAGE_EXPLANATION_H

#include "fuzz/triage/Triage.h"

namespace tilefuzz {

struct Explanation {
  /// The lines that the faulty rewrite changed, marked with `-` and `+`, and a
  /// few around them. Empty if the blame has no rewrite.
  std::string diff;
  /// One line for each argument, with its first values.
  std::string inputs;

  static Explanation of(const Judgement &finding);
};

/// A list of known issues that has the finding, for the LLVM that is under
/// test. Empty if the entry needs the traits of a reduced case and `mayBeWide`
/// is off.
std::string printEntry(const Diagnosis &diagnosis, const Tools &tools,
                       bool mayBeWide = false);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_TRIAGE_EXPLANATION_H
