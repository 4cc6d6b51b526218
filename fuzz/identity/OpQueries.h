// Questions about ops that both the facts and the cures ask.

#ifndef TILEFUZZ_FUZZ_IDENTITY_OPQUERIES_H
#define TILEFUZZ_FUZZ_IDENTITY_OPQUERIES_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace tilefuzz {

/// The kinds of result of an indexing map. One that is of several kinds counts
/// as the last of them.
enum class MapKind {
  Plain,
  Constant,
  Offset,
  Window,
  Scaled,
  Div,
  Reversed,
  Mod
};
MapKind getMapKind(mlir::AffineExpr result);

/// The loops of `op` by their roles, if it is a contraction.
std::optional<mlir::linalg::ContractionDimensions>
findContraction(mlir::linalg::LinalgOp op);
/// The map of `operand` with its results in their usual order: that of a matmul
/// for a contraction, and otherwise that of the loops.
mlir::AffineMap getUsualMap(mlir::linalg::LinalgOp op,
                            mlir::OpOperand &operand);
/// Whether `operand` is an input that is repeated along a parallel loop.
bool isBroadcast(mlir::linalg::LinalgOp op, mlir::OpOperand &operand);
/// The shape of `operand`, with the static sizes that other operands give it.
llvm::SmallVector<int64_t> getKnownShape(mlir::linalg::LinalgOp op,
                                         mlir::OpOperand &operand);
/// The mask of `op`, be it an operand or that of a `vector.mask` around it.
mlir::Value findMask(mlir::Operation *op);
/// The operands that a structured op or a loop computes its results into.
llvm::SmallVector<mlir::OpOperand *> getDestinations(mlir::Operation *op);
/// Whether `value` is what a structured op computed, or a slice of that.
bool isComputed(mlir::Value value);
/// Whether `value` is a buffer whose innermost stride may not be 1.
bool isStridedBuffer(mlir::Value value);
/// Whether a handle of the blamed transform op points to `op`.
bool isTarget(mlir::Operation *op);
/// Whether `use` is in no loop that its value is not in, nor starts a loop.
/// Where some loop is a target, the other loops do not count.
bool isOutsideLoops(mlir::OpOperand &use);
/// Whether `index`, in the body of a structured op, is the result of
/// arithmetic.
bool isComputedIndex(mlir::Value index);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_OPQUERIES_H
