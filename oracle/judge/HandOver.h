// Blames a toolchain's step where the interpreter cannot follow the IR.

#ifndef TILEFUZZ_ORACLE_JUDGE_HANDOVER_H
#define TILEFUZZ_ORACLE_JUDGE_HANDOVER_H

#include "oracle/judge/Blame.h"

namespace tilefuzz {

/// Lets the built-in compiler take over from the toolchain, at one point after
/// another. `steps` are those of a trace. Nothing if the built-in compiler does
/// no better.
std::optional<Blame> blameByHandingOver(const TrialRequest &request,
                                        llvm::ArrayRef<StepRecord> steps,
                                        const Tools &tools, TrialRunner run);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_HANDOVER_H
