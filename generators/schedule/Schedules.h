// Chooses how a program is compiled, and where it runs.

#ifndef TILEFUZZ_GENERATORS_SCHEDULE_SCHEDULES_H
#define TILEFUZZ_GENERATORS_SCHEDULE_SCHEDULES_H

#include "generators/program/Program.h"

namespace tilefuzz::generators {

/// Stock tiling of some of `ops`, which are on tensors. It tags those ops, so
/// that its script can find them.
Schedule chooseTiling(Choices &choices, llvm::ArrayRef<TopLevelOp> ops);

/// Gives `theCase` the full pipeline after `tiling`, with random options, and
/// the vector lengths and the optimisation level for its target.
void chooseFullPipeline(Choices &choices, llvm::ArrayRef<TopLevelOp> ops,
                        Schedule tiling, Case &theCase);

/// Gives `theCase` random stock transformations that suit its program, and the
/// machine settings. It tags the ops that its scripts single out.
void chooseUpstreamSchedule(Choices &choices, llvm::ArrayRef<TopLevelOp> ops,
                            Case &theCase);

/// These do the same for the programs of `generators/arm`. They take them far
/// down Arm's own lowerings, so that the interpreter runs what those make.
void chooseSmeSchedule(Choices &choices, llvm::ArrayRef<TopLevelOp> ops,
                       Case &theCase);
void chooseZaSchedule(Choices &choices, llvm::ArrayRef<TopLevelOp> ops,
                      Case &theCase);
void chooseSveSchedule(Choices &choices, llvm::ArrayRef<TopLevelOp> ops,
                       Case &theCase);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_SCHEDULE_SCHEDULES_H
