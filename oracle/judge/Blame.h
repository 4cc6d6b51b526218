// Finds the first step after which a program is wrong.

#ifndef TILEFUZZ_ORACLE_JUDGE_BLAME_H
#define TILEFUZZ_ORACLE_JUDGE_BLAME_H

#include "oracle/judge/Trial.h"

namespace tilefuzz {

using TrialRunner = llvm::function_ref<TrialReport(const TrialRequest &)>;

/// The judgement of `failed`, a finding of `request`, with its blame. It takes
/// further trials, and several more if it also `findsRewrite` within the step.
Judgement assignBlame(TrialRequest request, TrialReport failed,
                      const Tools &tools, TrialRunner run, bool findsRewrite);

/// Finds the rewrite that `assignBlame` was not asked for.
Blame refineBlame(TrialRequest request, const Judgement &finding,
                  const Tools &tools, TrialRunner run);

/// Says whose code ran the step, unless `blame` names a program already.
void nameCompiler(Blame &blame, const Tools &tools);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_BLAME_H
