// Hoists an allocation, with its free, out of sequential loops.
//
//   scf.for %i {                          %box = memref.alloc() : memref<4xf32>
//     %n = affine.min (4, 10 - %i)        scf.for %i {
//     %b = memref.alloc(%n)         ->      %n = affine.min (4, 10 - %i)
//     use(%b)                               %b = memref.subview %box[0] [%n]
//     [1] memref.dealloc %b                     use(%b)
//   }                                     }
//                                         memref.dealloc %box
//
// Only the allocation moves. Whatever fills the buffer stays in the loop.

#ifndef TILEFUZZ_HOISTBUFFERS_H
#define TILEFUZZ_HOISTBUFFERS_H

#include "tilefuzz/Rewrite.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/PatternMatch.h"

namespace tilefuzz {

struct BufferHoistingOptions {
  /// The least alignment, in bytes: a power of two, or 0 for none.
  uint64_t alignment = 128;
};

struct BufferHoistingPlan {
  mlir::memref::AllocOp alloc;
  /// These give way to one free after `outermost`.
  llvm::SmallVector<mlir::memref::DeallocOp> frees;
  /// The outermost op that the allocation leaves.
  mlir::Operation *outermost;
  /// The shape to allocate. Sizes that are dynamic here do not vary within
  /// `outermost`.
  llvm::SmallVector<int64_t> shape;
  uint64_t alignment;
};

struct BufferHoistingResult {
  mlir::memref::AllocOp alloc;
  /// Null if the buffer was never freed.
  mlir::memref::DeallocOp dealloc;
};

/// Finds how far `alloc` can go. Declines if it cannot leave any loop.
PlanOr<BufferHoistingPlan>
planBufferHoisting(mlir::memref::AllocOp alloc,
                   const BufferHoistingOptions &options = {});

BufferHoistingResult hoistBuffer(mlir::RewriterBase &rewriter,
                                 const BufferHoistingPlan &plan);

/// Raises the alignment of `alloc` to `alignment`, if it is less.
void alignBuffer(mlir::RewriterBase &rewriter, mlir::memref::AllocOp alloc,
                 uint64_t alignment);

} // namespace tilefuzz

#endif // TILEFUZZ_HOISTBUFFERS_H
