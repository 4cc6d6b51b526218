// Moves the views that fused ops share into tile-sized buffers.
//
//   scf.for %i {                        scf.for %i {
//     %v = memref.subview %t[%i] [%n]     %box = memref.alloc() : memref<4xf32>
//     produce outs(%v)              ->    %v = memref.subview %box[0] [%n]
//     consume ins(%v)                     produce outs(%v)
//   }                                     consume ins(%v)
//                                         memref.dealloc %box
//                                       }
//
// A private buffer also lets a producer move into a loop that it does not
// share, where each iteration recomputes the tile that it reads.
//
//   produce outs(%t)                    scf.for %j {
//   scf.for %j {                  ->      %own = memref.alloc()
//     consume ins(%t)                     produce outs(%own)
//   }                                     consume ins(%own)
//                                         memref.dealloc %own
//                                       }

#ifndef TILEFUZZ_PROMOTEVIEWS_H
#define TILEFUZZ_PROMOTEVIEWS_H

#include "tilefuzz/Rewrite.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/PatternMatch.h"

#include <functional>

namespace tilefuzz {

struct ViewPromotionOptions {
  /// The memory space of the new buffers; null is the default one.
  mlir::Attribute memorySpace;
  /// Returns a new buffer of the shape and element type of `type`, with any
  /// strided layout. By default, a `memref.alloc`.
  std::function<mlir::Value(mlir::OpBuilder &, mlir::Location,
                            mlir::MemRefType type,
                            mlir::ValueRange dynamicSizes)>
      allocate;
  /// Frees what `allocate` returned. By default a `memref.dealloc`, so give one
  /// that does nothing if the buffers are on the stack.
  std::function<void(mlir::OpBuilder &, mlir::Location, mlir::Value buffer)>
      deallocate;
  bool mayAliasArgs = false;
};

struct ViewPromotionPlan {
  /// Equal views in one block, in program order.
  llvm::SmallVector<mlir::memref::SubViewOp> views;
  /// The first and last ops of that block that access memory through them.
  mlir::Operation *firstAccess;
  mlir::Operation *lastAccess;
  /// The shape to allocate.
  llvm::SmallVector<int64_t> shape;
  bool copyIn;
  bool copyOut;
};

struct PromotedView {
  /// What was allocated.
  mlir::Value buffer;
  /// The part of `buffer` that the tile fills.
  mlir::Value view;
};

struct ViewPromotionResult {
  PromotedView promoted;
  /// Null where there is no such copy.
  mlir::linalg::CopyOp copyIn;
  mlir::linalg::CopyOp copyOut;
};

/// Whether `view` is a tile that one op in a loop writes and a later one takes
/// as an input. Of equal views in a block, this holds only for the first.
bool isFusedView(mlir::memref::SubViewOp view);

PlanOr<ViewPromotionPlan>
planViewPromotion(mlir::memref::SubViewOp view,
                  const ViewPromotionOptions &options = {});

/// Leaves the full-size buffer in place, for `eraseDeadBuffer`.
ViewPromotionResult promoteView(mlir::RewriterBase &rewriter,
                                const ViewPromotionPlan &plan,
                                const ViewPromotionOptions &options = {});

/// Erases the allocation `buffer`, with its views, its frees and the ops that
/// write it, if nothing else reads it. Returns whether it did.
bool eraseDeadBuffer(mlir::RewriterBase &rewriter, mlir::Value buffer);

struct RecomputationPlan {
  mlir::memref::AllocOp buffer;
  /// The ops that write `buffer`, in program order.
  llvm::SmallVector<mlir::Operation *> producers;
  /// Where later loops read what they wrote: the source of a subview, or an
  /// input of a structured op.
  llvm::SmallVector<mlir::OpOperand *> reads;
  /// Frees of the producers' inputs, which must follow `lastLoop`.
  llvm::SmallVector<mlir::Operation *> delayedFrees;
  mlir::Operation *lastLoop;
};

struct RecomputationResult {
  llvm::SmallVector<PromotedView> tiles;
  /// For each tile in turn, the copy of each producer.
  llvm::SmallVector<mlir::linalg::LinalgOp> producers;
};

/// Plans to do without `buffer`, by computing its tiles where they are read.
PlanOr<RecomputationPlan>
planRecomputation(mlir::memref::AllocOp buffer,
                  const ViewPromotionOptions &options = {});

/// Also erases the buffer and its producers.
RecomputationResult recomputeTiles(mlir::RewriterBase &rewriter,
                                   const RecomputationPlan &plan,
                                   const ViewPromotionOptions &options = {});

} // namespace tilefuzz

#endif // TILEFUZZ_PROMOTEVIEWS_H
