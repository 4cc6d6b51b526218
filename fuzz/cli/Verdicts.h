// Prints the verdict on one function, for people or as JSON.

#ifndef TILEFUZZ_FUZZ_CLI_VERDICTS_H
#define TILEFUZZ_FUZZ_CLI_VERDICTS_H

#include "fuzz/cli/TestCase.h"
#include "fuzz/triage/Triage.h"

namespace tilefuzz {

enum class Timing { Hidden, Shown };

/// Both print the reference's values if the judgement has them.
void printVerdict(const TestCase &test, const Diagnosis &diagnosis,
                  const Setup &setup, Timing timing);
void printVerdictAsJson(const TestCase &test, const Diagnosis &diagnosis,
                        Timing timing);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_VERDICTS_H
