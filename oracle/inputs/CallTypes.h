// Which arguments and results a call can have.

#ifndef TILEFUZZ_ORACLE_INPUTS_CALLTYPES_H
#define TILEFUZZ_ORACLE_INPUTS_CALLTYPES_H

#include "oracle/case/Case.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/Error.h"

namespace tilefuzz {

/// Names the first argument or result whose type cannot be passed.
llvm::Error checkSignature(mlir::func::FuncOp function);

/// The shape of the data for `argument`, as far as the function fixes it. A
/// scalable vector has its longest length, and the lanes of a memref of vectors
/// follow its own dimensions. What has no rank takes the shape that it is cast
/// to, or else two dynamic sizes.
std::vector<int64_t> getDeclaredShape(mlir::Value argument);

/// The product of `shape`, which stops growing far above every limit.
int64_t countElements(llvm::ArrayRef<int64_t> shape);

/// The arguments for `inputs`, which settle every shape and value. The error
/// names the limit or the layout that the shapes do not fit.
llvm::Expected<Arguments> makeArguments(mlir::func::FuncOp function,
                                        const Inputs &inputs, bool leaveGaps);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_INPUTS_CALLTYPES_H
