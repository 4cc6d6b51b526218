// Cuts a failing case down to the one step that is to blame.

#ifndef TILEFUZZ_FUZZ_LLVMSTYLE_ISOLATE_H
#define TILEFUZZ_FUZZ_LLVMSTYLE_ISOLATE_H

#include "fuzz/export/TestPlan.h"
#include "fuzz/triage/Triage.h"

namespace tilefuzz {

struct JudgedCase {
  /// It is complete.
  Case theCase;
  Judgement judgement;
};

/// The steps of `plan`, and if a step of the lowering is to blame, the lowering
/// up to that step.
Schedule getStepsThroughBlame(const JudgedCase &judged, const TestPlan &plan);

/// The program after `steps`; null if one of them fails.
mlir::OwningOpRef<mlir::ModuleOp> applySteps(const Case &theCase,
                                             Schedule steps, Oracle &oracle);

/// The smallest case with the same finding. Where it can be done, its program
/// is the IR just before the blamed step, and its schedule is that step.
JudgedCase isolate(JudgedCase failing, Triage &triage);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LLVMSTYLE_ISOLATE_H
