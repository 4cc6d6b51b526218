// The verdicts on a test that tell nothing about its passes.

#ifndef TILEFUZZ_FUZZ_CLI_PREMISES_H
#define TILEFUZZ_FUZZ_CLI_PREMISES_H

#include "fuzz/cli/TestCase.h"

namespace tilefuzz {

/// Nothing could be compared, or the reference is at fault, or the RUN line
/// asks for a transformation whose premise the function or its data do not
/// meet.
std::optional<std::string> findWhyItSaysNothing(const TestCase &test,
                                                const Judgement &judgement);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_PREMISES_H
