// Views a transfer alike whether its mask is an operand or a vector.mask.

#ifndef TILEFUZZ_PASSES_HOIST_ACCUMULATORS_TRANSFERS_H
#define TILEFUZZ_PASSES_HOIST_ACCUMULATORS_TRANSFERS_H

#include "tilefuzz/HoistAccumulators.h"

#include "llvm/ADT/SetVector.h"

namespace tilefuzz {

/// The `vector.mask` around `transfer`, or else `transfer` itself.
mlir::Operation *getStatement(mlir::Operation *transfer);

/// Null if `transfer` has no mask.
mlir::Value getMask(mlir::VectorTransferOpInterface transfer);

mlir::scf::ForOp getLoop(Accumulator accumulator);

/// Whether `a` and `b` are certainly equal, or both null.
bool isSameValue(mlir::Value a, mlir::Value b);

bool isSameSlice(mlir::tensor::ExtractSliceOp extract,
                 mlir::tensor::InsertSliceOp insert);

/// The values of the loop that the accumulator's place, mask and padding are
/// computed from, at any remove.
llvm::SetVector<mlir::Value> getAddressing(Accumulator accumulator);

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_HOIST_ACCUMULATORS_TRANSFERS_H
