// Makes the bounds that LLVM's tests ask for comparable.

#ifndef TILEFUZZ_ORACLE_IMPORT_STATEDBOUNDS_H
#define TILEFUZZ_ORACLE_IMPORT_STATEDBOUNDS_H

#include "mlir/IR/BuiltinOps.h"

namespace tilefuzz {

/// `test.reify_bound` may give any lower or upper bound of a value. This clamps
/// each such result to the tightest bound, so that its users see one number for
/// every bound that holds, and another for one that does not.
void clampStatedBounds(mlir::ModuleOp module);

/// Marks an op whose result is clamped.
constexpr llvm::StringLiteral clampedBoundMark = "tilefuzz.clamped";

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_IMPORT_STATEDBOUNDS_H
