// Sizes of buffers, and swapping one buffer for another of a different layout.

#ifndef TILEFUZZ_PASSES_COMMON_BUFFERVIEWS_H
#define TILEFUZZ_PASSES_COMMON_BUFFERVIEWS_H

#include "mlir/IR/PatternMatch.h"

#include <optional>

namespace tilefuzz {

/// The smallest constant that is known not to be less than `size`.
std::optional<int64_t> getUpperBound(mlir::OpFoldResult size);

/// The smallest shape that is known to hold any memref of this shape and these
/// dynamic sizes. A size stays dynamic if it has no bound, or if the bounds are
/// so loose that the box would be huge.
llvm::SmallVector<int64_t> getBoundingShape(llvm::ArrayRef<int64_t> shape,
                                            mlir::ValueRange dynamicSizes);

/// Those of `sizes` that are dynamic in `box`.
llvm::SmallVector<mlir::Value>
getUnboundedSizes(llvm::ArrayRef<int64_t> box,
                  llvm::ArrayRef<mlir::OpFoldResult> sizes);

/// The part of `box` that starts at its origin and has these sizes.
mlir::Value createPartialView(mlir::OpBuilder &builder, mlir::Value box,
                              llvm::ArrayRef<mlir::OpFoldResult> sizes);

/// The operand that gives `memref` its dynamic size along `dim`, or null.
mlir::Value findSizeOperand(mlir::Value memref, unsigned dim);

/// The size of `memref` along `dim`, taken from the op that made it if that is
/// possible. It is an attribute exactly if the type is static there.
mlir::OpFoldResult createSize(mlir::OpBuilder &builder, mlir::Value memref,
                              unsigned dim);

/// Whether the users of `memref` would accept another layout and memory space.
bool canChangeLayout(mlir::Value memref);

/// Replaces `from`, which `canChangeLayout`, with `to`, of the same shape, and
/// updates the types of the views that are taken from it.
void replaceMemRef(mlir::RewriterBase &rewriter, mlir::Value from,
                   mlir::Value to);

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_COMMON_BUFFERVIEWS_H
