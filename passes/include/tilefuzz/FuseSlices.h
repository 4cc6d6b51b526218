// Fusion of linalg ops on tensors into nests of scf.for and scf.forall. Each
// rewrite takes one op through one slice or one loop; `fuseSlices` repeats
// them. A plan is valid only until the IR changes.

#ifndef TILEFUZZ_FUSESLICES_H
#define TILEFUZZ_FUSESLICES_H

#include "tilefuzz/Rewrite.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

namespace tilefuzz {

//===----------------------------------------------------------------------===//
// Tiles
//===----------------------------------------------------------------------===//

/// One dimension of a slice.
struct SliceRange {
  mlir::OpFoldResult offset, size, stride;
  /// The range is proven to be the entire dimension.
  bool whole = false;
  /// The slice is rank-reducing, and its type leaves this dimension out.
  bool dropped = false;
};

/// A range for each dimension of a tensor.
using TensorTile = llvm::SmallVector<SliceRange>;

/// A range for each loop of a linalg op; none where the loop runs in full.
using IterationTile = llvm::SmallVector<std::optional<SliceRange>>;

/// The part of a loop-carried tensor that one iteration may change.
struct CarriedTile {
  /// An scf.for or scf.forall, and the number of the result.
  mlir::LoopLikeOpInterface loop;
  unsigned index = 0;
  TensorTile tile;
  /// The insert_slice or parallel_insert_slice of the tile. It is null where
  /// the tile only bounds the slices that inner loops take; a rewrite then adds
  /// a slice at this level, and works out the sizes of the whole dimensions.
  mlir::Operation *write = nullptr;
  /// The extract_slice ops that read the tile which `write` replaces.
  llvm::SmallVector<mlir::tensor::ExtractSliceOp> reads;
  /// An iteration reads nothing of the tensor but its own tile.
  bool confined = false;
};

/// Finds the tile in which `loop` computes its result number `index`.
PlanOr<CarriedTile> findCarriedTile(mlir::LoopLikeOpInterface loop,
                                    unsigned index);

/// Whether no two iterations provably share an element.
bool areTilesDisjoint(const CarriedTile &carried);

/// Whether every element provably lies in the tile of some iteration.
bool doTilesCover(const CarriedTile &carried);

/// Returns why `op` cannot be computed on `tile` alone, if it cannot.
std::optional<Declined> checkIterationTile(mlir::linalg::LinalgOp op,
                                           const IterationTile &tile);

//===----------------------------------------------------------------------===//
// A producer, through a slice
//
//   %p = op ins(%a)                 loop {
//   loop {                    =>      %s = op ins(extract_slice %a[tile])
//     %s = extract_slice %p[tile]   }
//   }
//===----------------------------------------------------------------------===//

struct SliceFusionPlan {
  mlir::linalg::LinalgOp producer;
  IterationTile tile;
  /// The slices of the producer's results that need this tile. They lie in one
  /// block, in order.
  llvm::SmallVector<mlir::tensor::ExtractSliceOp> slices;
};

PlanOr<SliceFusionPlan> planSliceFusion(mlir::tensor::ExtractSliceOp slice);

/// Returns the tiled producer. The original goes once it has no other user.
mlir::linalg::LinalgOp applySliceFusion(mlir::RewriterBase &rewriter,
                                        const SliceFusionPlan &plan);

//===----------------------------------------------------------------------===//
// A producer, through a loop's init
//
//   %p = op outs(%out)              loop iter_args(%o = %out) {
//   loop iter_args(%o = %p) { =>      %s = op outs(extract_slice %o[tile])
//     %s = extract_slice %o[tile]     ...
//     ...                           }
//   }
//===----------------------------------------------------------------------===//

struct InitFusionPlan {
  /// Its loop starts from a result of a linalg op.
  CarriedTile carried;
};

PlanOr<InitFusionPlan> planInitFusion(mlir::LoopLikeOpInterface loop,
                                      unsigned index);

/// Returns the tiled producers, one for each read of the tile.
llvm::SmallVector<mlir::linalg::LinalgOp>
applyInitFusion(mlir::RewriterBase &rewriter, const InitFusionPlan &plan);

//===----------------------------------------------------------------------===//
// A consumer, through a loop's results
//
//   %r = loop iter_args(%o = ..) {  %r, %c = loop iter_args(%o = .., %d =
//   %out){
//     insert_slice %v into %o[tile]   insert_slice %v into %o[tile]
//   }                         =>      %t = op ins(%v) outs(%d[tile])
//   %c = op ins(%r) outs(%out)        insert_slice %t into %d[tile]
//                                   }
//===----------------------------------------------------------------------===//

struct ConsumerFusionPlan {
  mlir::linalg::LinalgOp consumer;
  /// One for each result of the loop that the consumer uses.
  llvm::SmallVector<CarriedTile> carried;
  /// The ops after the loop that the consumer needs, in order. They move up.
  llvm::SmallVector<mlir::Operation *> hoisted;
};

PlanOr<ConsumerFusionPlan> planConsumerFusion(mlir::linalg::LinalgOp consumer,
                                              mlir::LoopLikeOpInterface loop);

/// `planConsumerFusion`, short of its checks that the tiles are disjoint and
/// cover the results, and of `checkIterationTile`.
PlanOr<ConsumerFusionPlan> matchConsumerFusion(mlir::linalg::LinalgOp consumer,
                                               mlir::LoopLikeOpInterface loop);

/// Returns the tiled consumer. The loop may be replaced by a new one.
mlir::linalg::LinalgOp applyConsumerFusion(mlir::RewriterBase &rewriter,
                                           const ConsumerFusionPlan &plan);

//===----------------------------------------------------------------------===//
// All of them, to a fixed point
//===----------------------------------------------------------------------===//

struct FuseSlicesOptions {
  bool producers = true;
  bool consumers = true;
  /// Emit a remark on each op that could go no deeper.
  bool remarks = false;
};

/// How often each rewrite ran. An op counts once for each level it passed.
struct FuseSlicesResult {
  unsigned slices = 0;
  unsigned inits = 0;
  unsigned consumers = 0;
};

/// Takes each linalg op below `root` to the last level that is legal.
FuseSlicesResult fuseSlices(mlir::Operation *root,
                            const FuseSlicesOptions &options = {});

} // namespace tilefuzz

#endif // TILEFUZZ_FUSESLICES_H
