// Keeps an accumulator in a register, or in ZA, for the whole of a loop.
//
//   scf.for %k = %lb to %ub              scf.if %lb < %ub
//     %old = transfer_read %c[%i], %m      %first = transfer_read %c[%i], %m
//     %new = f(%old)                =>     %last = scf.for %k (%old = %first)
//     transfer_write %new, %c[%i], %m        scf.yield f(%old)
//                                          transfer_write %last, %c[%i], %m

#ifndef TILEFUZZ_HOISTACCUMULATORS_H
#define TILEFUZZ_HOISTACCUMULATORS_H

#include "tilefuzz/Rewrite.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace tilefuzz {

/// A vector that each iteration reads and then writes. Both transfers stand
/// directly in the loop's body, or in a `vector.mask` that does.
struct Accumulator {
  mlir::vector::TransferReadOp read;
  mlir::vector::TransferWriteOp write;

  /// On tensors, which of the loop's `iter_args` holds it.
  std::optional<unsigned> carried;
  /// On tensors, the slices between that and the transfers, outermost first.
  struct Slice {
    mlir::tensor::ExtractSliceOp extract;
    mlir::tensor::InsertSliceOp insert;
  };
  llvm::SmallVector<Slice, 1> slices;
};

struct AccumulatorHoistingOptions {
  bool mayAliasArgs = false;
};

struct AccumulatorHoistingPlan {
  mlir::scf::ForOp loop;
  llvm::SmallVector<Accumulator, 1> accumulators;
  /// Whether the transfers run only if the loop does.
  bool guarded = true;
  /// Why each of the loop's other accumulators stays.
  llvm::SmallVector<Declined, 0> left;
};

struct AccumulatorHoistingResult {
  mlir::scf::ForOp loop;
  /// Null where the loop is known to run.
  mlir::scf::IfOp guard;
};

/// Plans to hoist those accumulators of `loop` that pass every check below.
PlanOr<AccumulatorHoistingPlan>
planAccumulatorHoisting(mlir::scf::ForOp loop,
                        const AccumulatorHoistingOptions &options = {});

/// Replaces the plan's loop.
AccumulatorHoistingResult
applyAccumulatorHoisting(mlir::RewriterBase &rewriter,
                         const AccumulatorHoistingPlan &plan);

/// Removes each copy under `root` whose source is its destination.
void removeSelfCopies(mlir::RewriterBase &rewriter, mlir::Operation *root);

/// Replaces each `dim` of a slice in the body of `loop` by the slice's size,
/// which may be invariant where the slice is not.
void forwardSliceSizes(mlir::RewriterBase &rewriter, mlir::scf::ForOp loop);

/// Pairs the reads and writes of `loop`, whether or not they may move.
llvm::SmallVector<Accumulator, 1> findAccumulators(mlir::scf::ForOp loop);

/// The read and the write have the same indices, permutation and slices.
bool hasSamePlace(Accumulator accumulator);
/// They have the same mask, or none.
bool hasSameMask(Accumulator accumulator);
/// The place, the mask and the padding are the same in every iteration.
bool isInvariant(Accumulator accumulator);
/// The lanes that are masked off or out of bounds cannot be observed. Once
/// hoisted they hold leftovers, where they held the padding.
bool hidesInactiveLanes(Accumulator accumulator);
/// Nothing else in the loop may touch the accumulator's elements.
bool isExclusive(Accumulator accumulator, bool mayAliasArgs);
bool mayRunZeroTimes(mlir::scf::ForOp loop);

} // namespace tilefuzz

#endif // TILEFUZZ_HOISTACCUMULATORS_H
