// Finds the first step after which a program is wrong.

#ifndef TILEFUZZ_ORACLE_JUDGE_BLAME_H
#define TILEFUZZ_ORACLE_JUDGE_BLAME_H

#include "oracle/judge/Trial.h"

namespace tilefuzz {

using TrialRunner = llvm::function_ref<TrialReport(const TrialRequest &)>;

/// The judgement of `failed`, a finding of `request`, with its blame. It takes
/// further trials.
Judgement assignBlame(TrialRequest request, TrialReport failed,
                      TrialRunner run);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_BLAME_H
