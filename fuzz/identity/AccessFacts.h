// Facts about the loads and stores in nests of affine loops. They go by the
// names of buffers and the forms of indices, and analyse no dependence.

#ifndef TILEFUZZ_FUZZ_IDENTITY_ACCESSFACTS_H
#define TILEFUZZ_FUZZ_IDENTITY_ACCESSFACTS_H

#include "mlir/IR/Operation.h"

namespace tilefuzz {

/// Whether `op` is an access that another iteration of its nest may conflict
/// with.
bool isDependentAccess(mlir::Operation *op);
/// Whether `op` is an access that may skip elements of the box around those
/// that it touches.
bool isIrregularAccess(mlir::Operation *op);
/// Whether `op` writes a buffer that an earlier nest reads, or one that it
/// writes.
bool overwritesInput(mlir::Operation *op);
bool overwritesOutput(mlir::Operation *op);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_ACCESSFACTS_H
