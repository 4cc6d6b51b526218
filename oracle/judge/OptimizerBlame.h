// Finds the pass of LLVM's optimizer that makes a case fail.

#ifndef TILEFUZZ_ORACLE_JUDGE_OPTIMIZERBLAME_H
#define TILEFUZZ_ORACLE_JUDGE_OPTIMIZERBLAME_H

#include "oracle/judge/Blame.h"

namespace tilefuzz {

/// `request` fails. Absent if it does so without the optimizer too.
std::optional<Blame> blameOptimizer(const TrialRequest &request,
                                    TrialRunner run);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_OPTIMIZERBLAME_H
