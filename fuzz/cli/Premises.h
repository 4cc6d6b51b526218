// The verdicts on a test that tell nothing about its passes.

#ifndef TILEFUZZ_FUZZ_CLI_PREMISES_H
#define TILEFUZZ_FUZZ_CLI_PREMISES_H

#include "fuzz/cli/TestCase.h"

namespace tilefuzz {

struct Excuse {
  std::string reason;
  /// Other data may meet the premise that these have broken.
  bool hangsOnData = false;
};

/// Nothing could be compared, or the reference is at fault, or the RUN line
/// asks for a transformation whose premise the function or its data do not
/// meet. `theCase` is `test` with its program parsed.
std::optional<Excuse> findExcuse(const TestCase &test, const Case &theCase,
                                 const Judgement &judgement);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_PREMISES_H
