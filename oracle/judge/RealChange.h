// Tells a pass that did something from one that only let MLIR tidy up.

#ifndef TILEFUZZ_ORACLE_JUDGE_REALCHANGE_H
#define TILEFUZZ_ORACLE_JUDGE_REALCHANGE_H

#include "mlir/IR/BuiltinOps.h"

namespace tilefuzz {

/// Whether the two still differ once a greedy driver without patterns has
/// folded each, and removed its dead code. This changes both.
bool differBeyondFolding(mlir::ModuleOp before, mlir::ModuleOp after);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_REALCHANGE_H
