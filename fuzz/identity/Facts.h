// Facts about one op, from which the triggers of defects are made.

#ifndef TILEFUZZ_FUZZ_IDENTITY_FACTS_H
#define TILEFUZZ_FUZZ_IDENTITY_FACTS_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace tilefuzz {

/// A trigger is a list of words, all of which hold for one op. `a|b` holds if
/// either does, and `!a` if `a` does not. docs/known-issues.md has the words.
bool hasTrigger(mlir::Operation *op, llvm::StringRef trigger);
/// The ops in the functions of `program` that have `trigger`.
std::vector<mlir::Operation *> findTriggers(mlir::ModuleOp program,
                                            llvm::StringRef trigger);
/// A word of `trigger` that means nothing, if there is one.
std::optional<std::string> findUnknownFact(llvm::StringRef trigger);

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
/// Whether `use` is in no loop that its value is not in, nor starts a loop.
/// Where some loop is a target, the other loops do not count.
bool isOutsideLoops(mlir::OpOperand &use);
/// Whether `index`, in the body of a structured op, is the result of
/// arithmetic.
bool isComputedIndex(mlir::Value index);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_FACTS_H
