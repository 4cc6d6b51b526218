// Tiles of tensors, of linalg ops and of loop-carried tensors.

#ifndef TILEFUZZ_PASSES_FUSE_SLICES_TILES_H
#define TILEFUZZ_PASSES_FUSE_SLICES_TILES_H

#include "passes/fuse-slices/IndexAlgebra.h"
#include "tilefuzz/FuseSlices.h"

namespace tilefuzz::slices {

// Tensors.

/// The tile that an extract_slice, insert_slice or parallel_insert_slice names.
/// No range is marked whole.
TensorTile getTile(mlir::Operation *slice);

/// The same, with the whole ranges marked.
TensorTile getTile(mlir::Operation *slice, IndexAlgebra &algebra);

/// The same, with the ranges marked whole that are so in the equal tile `like`.
TensorTile getTile(mlir::Operation *slice, const TensorTile &like);

/// Whether the ranges provably hold the same indices, in the same order.
bool areEqual(const SliceRange &lhs, const SliceRange &rhs,
              IndexAlgebra &algebra);

bool variesIn(const SliceRange &range, mlir::Operation *loop,
              IndexAlgebra &algebra);

SliceRange createWholeRange(mlir::OpBuilder &builder, mlir::Location loc,
                            mlir::Value tensor, unsigned dim);

mlir::RankedTensorType getTileType(mlir::Value tensor, const TensorTile &tile);

mlir::tensor::ExtractSliceOp extractTile(mlir::OpBuilder &builder,
                                         mlir::Location loc, mlir::Value tensor,
                                         const TensorTile &tile);

/// Inside an scf.forall.in_parallel, this creates a parallel_insert_slice.
mlir::Operation *insertTile(mlir::OpBuilder &builder, mlir::Location loc,
                            mlir::Value value, mlir::Value tensor,
                            const TensorTile &tile);

// Linalg ops.

/// Returns why no tile of `op` can be moved, if none can.
std::optional<Declined> checkMovable(mlir::linalg::LinalgOp op);

/// The iterations that compute `tile` of a result of a movable op.
IterationTile getIterationTile(mlir::OpResult result, const TensorTile &tile);

/// Whether `tile` leaves out or drops part of a loop that `expr` uses.
bool isCut(mlir::AffineExpr expr, const IterationTile &tile);

/// Whether `op` sets every element of `init` without looking at it.
bool overwrites(mlir::linalg::LinalgOp op, mlir::OpOperand &init);

/// Whether two operands of one op are one value, under one indexing map.
bool readAlike(mlir::OpOperand &lhs, mlir::OpOperand &rhs);

/// The part of `operand` that the iterations in `tile` use.
TensorTile createOperandTile(mlir::OpBuilder &builder, mlir::OpOperand &operand,
                             const IterationTile &tile);

/// Creates the op that runs the iterations in `tile`. `known` has an entry for
/// each operand: its tile, or null to have it sliced.
mlir::linalg::LinalgOp createTiledOp(mlir::RewriterBase &rewriter,
                                     mlir::linalg::LinalgOp op,
                                     const IterationTile &tile,
                                     llvm::ArrayRef<mlir::Value> known);

// Loop-carried tensors.

/// Finds a tile that bounds all that an iteration of an scf.for, with its inner
/// loops, reads and writes of a carried tensor.
PlanOr<CarriedTile> findBoundingTile(mlir::LoopLikeOpInterface loop,
                                     unsigned index);

/// Gives `carried` a read and a write at its own level, if it has none.
CarriedTile materialize(mlir::RewriterBase &rewriter, CarriedTile carried);

/// Returns why the tiles are not known to partition the tensor, if they are
/// not.
std::optional<Declined> checkPartition(const CarriedTile &carried);

} // namespace tilefuzz::slices

#endif // TILEFUZZ_PASSES_FUSE_SLICES_TILES_H
