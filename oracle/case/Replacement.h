// A step that puts the result of a transformation in place of the program. With
// it, what was transformed elsewhere is judged like any other schedule.

#ifndef TILEFUZZ_ORACLE_CASE_REPLACEMENT_H
#define TILEFUZZ_ORACLE_CASE_REPLACEMENT_H

#include "oracle/case/Case.h"

namespace tilefuzz {

/// The step holds all of `after`, so a case that has it can be saved.
Step makeReplacement(mlir::ModuleOp before, mlir::ModuleOp after);
bool isReplacement(const Step &step);
/// Fails for any program but the one that the step was made for, so that no
/// edit of a case can pass for a fault.
llvm::LogicalResult applyReplacement(const Step &step, mlir::ModuleOp module);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_CASE_REPLACEMENT_H
