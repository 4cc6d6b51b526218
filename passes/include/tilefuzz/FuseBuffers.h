// Tiles and fuses a sequence of linalg ops on memrefs.
//
//   linalg.fill outs(%t)              scf.parallel (%i, %j) {
//   linalg.matmul outs(%t)      ->      %tt = memref.subview %t[%i, %j]
//   linalg.add ins(%t) outs(%o)         %ot = memref.subview %o[%i, %j]
//                                       linalg.fill outs(%tt)
//                                       linalg.matmul outs(%tt)
//                                       linalg.add ins(%tt) outs(%ot)
//                                     }
//
// The ops share a loop only if each dependence between them stays within one
// of its iterations. So nothing is computed twice, and the loop is parallel.

#ifndef TILEFUZZ_FUSEBUFFERS_H
#define TILEFUZZ_FUSEBUFFERS_H

#include "tilefuzz/Rewrite.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

namespace tilefuzz {

/// What a tiled parallel loop becomes. A reduction is always an `scf.for`.
enum class TileLoopType { Parallel, For };

/// How to tile one op.
struct OpTiling {
  /// One for each of the op's loops. A loop whose size is missing or not
  /// positive is left untiled, and spare sizes are ignored.
  llvm::SmallVector<int64_t> tileSizes;
  TileLoopType loopType = TileLoopType::Parallel;
};

struct BufferFusionOptions {
  /// Gives the shared loops, and then the last op's remaining ones.
  OpTiling lastOp;
  /// Gives the remaining loops of the other ops. Sizes of shared loops are
  /// ignored.
  llvm::DenseMap<mlir::Operation *, OpTiling> otherOps{};
  bool mayAliasArgs = false;
  /// Tile the last op alone if it has producers but none can join it. They can
  /// then be recomputed in its loops: see PromoteViews.h.
  bool recompute = false;
};

struct BufferFusionPlan {
  struct Member {
    /// A linalg op or a `memref.copy`.
    mlir::Operation *op;
    /// For each shared loop, the loop of `op` that it tiles.
    llvm::SmallVector<unsigned> sharedLoops;
    OpTiling remainingLoops;
  };
  /// In program order. The shared loops take the place of the last.
  llvm::SmallVector<Member> members;
  /// One size for each shared loop.
  OpTiling sharedLoops;
  /// Frees among the members, which must follow the loops.
  llvm::SmallVector<mlir::Operation *> delayedFrees;
  /// What more could not be fused: producers, or loops of the last op.
  llvm::SmallVector<std::pair<mlir::Operation *, Declined>> declined;
};

struct BufferFusionResult {
  /// The shared loops, outermost first: one `scf.parallel`, or an `scf.for`
  /// nest.
  llvm::SmallVector<mlir::LoopLikeOpInterface> loops;
  /// What each member became.
  llvm::SmallVector<mlir::linalg::LinalgOp> fusedOps;
  /// For each member, the loops of its own that it was tiled into.
  llvm::SmallVector<llvm::SmallVector<mlir::LoopLikeOpInterface>> opLoops;
};

/// Finds the ops before `lastOp`, in its block, that can be fused with it.
PlanOr<BufferFusionPlan> planBufferFusion(mlir::linalg::LinalgOp lastOp,
                                          const BufferFusionOptions &options);

/// Replaces the members of `plan` with fused loops.
BufferFusionResult fuseBuffers(mlir::RewriterBase &rewriter,
                               const BufferFusionPlan &plan);

} // namespace tilefuzz

#endif // TILEFUZZ_FUSEBUFFERS_H
