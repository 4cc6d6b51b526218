// Small queries and edits on tensors, their extents and the loops that carry
// them.

#ifndef TILEFUZZ_PASSES_FUSE_SLICES_TENSORS_H
#define TILEFUZZ_PASSES_FUSE_SLICES_TENSORS_H

#include "tilefuzz/FuseSlices.h"

namespace tilefuzz::slices {

/// Returns `op` if it is an scf.for or scf.forall, or else null.
mlir::LoopLikeOpInterface asTensorLoop(mlir::Operation *op);

mlir::Block *getBody(mlir::LoopLikeOpInterface loop);

/// The number of the result of a loop that starts from `use`, if it is an init.
std::optional<unsigned> getInitIndex(mlir::OpOperand &use);

bool isDefinedIn(mlir::Value value, mlir::Operation *op);

/// The dimension that `op` asks for, if it is constant and in range.
std::optional<unsigned> getValidDim(mlir::tensor::DimOp op);

/// The tensor that `tensor` is an update of, if both have the same shape.
mlir::Value getUpdatedTensor(mlir::Value tensor);

/// Where an extent comes from: `size` if it is set, or else a dimension of a
/// tensor. Either is available wherever the tensor in question is.
struct ExtentSource {
  mlir::OpFoldResult size;
  mlir::Value tensor;
  unsigned dim = 0;
};
ExtentSource findExtent(mlir::Value tensor, unsigned dim);

/// The result is an attribute just where the tensor's type is static.
mlir::OpFoldResult createExtent(mlir::OpBuilder &builder, mlir::Location loc,
                                mlir::Value tensor, unsigned dim);

mlir::Value castIfNeeded(mlir::OpBuilder &builder, mlir::Value tensor,
                         mlir::Type type);

/// Copies a tensor.empty that has other users, so that two tensors which a loop
/// updates do not start in one buffer. Returns any other value as it is.
mlir::Value unshareEmpty(mlir::OpBuilder &builder, mlir::Value tensor);

/// Makes the tensor.dim users of `tensor` ask `sameShape` instead.
void forwardDims(mlir::RewriterBase &rewriter, mlir::Value tensor,
                 mlir::Value sameShape);

/// Whether `op` is the only user of `value`, apart from tensor.dim ops.
bool isOnlyReader(mlir::Operation *op, mlir::Value value);

/// Erases `op` if it is a linalg op, slice or empty tensor of which only the
/// shape is used, and then likewise the ops that it used.
void eraseIfUnread(mlir::RewriterBase &rewriter, mlir::Operation *op);

} // namespace tilefuzz::slices

#endif // TILEFUZZ_PASSES_FUSE_SLICES_TENSORS_H
