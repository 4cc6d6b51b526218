// Prints the verdict on one function, for people or as JSON.

#ifndef TILEFUZZ_FUZZ_CLI_VERDICTS_H
#define TILEFUZZ_FUZZ_CLI_VERDICTS_H

#include "fuzz/cli/CaseFlags.h"
#include "fuzz/findings/Triage.h"

namespace tilefuzz {

/// Both print the reference's values if the judgement has them.
void printVerdict(const LoadedCase &loaded, const Diagnosis &diagnosis,
                  const Setup &setup);
void printVerdictAsJson(const LoadedCase &loaded, const Diagnosis &diagnosis);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_VERDICTS_H
