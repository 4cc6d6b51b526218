// The tilefuzz-promote-views pass: recomputes, if asked to, then promotes each
// fused view, then drops the buffers that this leaves dead.

#include "tilefuzz/Passes.h"
#include "tilefuzz/PromoteViews.h"

#include "passes/common/Aliasing.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "llvm/ADT/SetVector.h"

namespace tilefuzz {
#define GEN_PASS_DEF_PROMOTEVIEWS
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

using namespace mlir;
using namespace tilefuzz;

/// LLVM IR has 24 bits for an address space.
static constexpr unsigned maxMemorySpace = (1 << 24) - 1;

namespace {

/// Remembers which ops were erased, so that a list of them can be kept.
struct ErasureListener : RewriterBase::Listener {
  void notifyOperationErased(Operation *op) override { erased.insert(op); }
  DenseSet<Operation *> erased;
};

struct PromoteViewsPass : tilefuzz::impl::PromoteViewsBase<PromoteViewsPass> {
  using Base::Base;

  LogicalResult initialize(MLIRContext *context) override {
    options.mayAliasArgs = mayAliasArgs;
    unsigned number = 0;
    if (memorySpace == "workgroup")
      options.memorySpace =
          gpu::AddressSpaceAttr::get(context, gpu::AddressSpace::Workgroup);
    else if (llvm::to_integer(memorySpace.getValue(), number, 10) &&
             number <= maxMemorySpace)
      options.memorySpace = Builder(context).getI64IntegerAttr(number);
    else if (!memorySpace.empty())
      return emitError(UnknownLoc::get(context))
             << getArgument()
             << ": memory-space must be 'workgroup' or an integer from 0 to "
             << maxMemorySpace << ", not '" << memorySpace.getValue() << "'";
    return success();
  }

  void runOnOperation() override {
    if (recompute)
      recomputeProducers();
    promoteFusedViews();
  }

private:
  template <typename Op>
  SmallVector<Op> collectInReverse() {
    SmallVector<Op> ops;
    getOperation()->walk([&](Op op) { ops.push_back(op); });
    std::reverse(ops.begin(), ops.end());
    return ops;
  }

  bool tryToRecompute(memref::AllocOp buffer) {
    PlanOr<RecomputationPlan> plan = planRecomputation(buffer, options);
    return plan && performRewrite(buffer, getArgument(), [&] {
             IRRewriter rewriter(&getContext());
             recomputeTiles(rewriter, *plan, options);
           });
  }

  void recomputeProducers() {
    // A producer that moves into a loop makes its own inputs candidates.
    SmallVector<memref::AllocOp> buffers = collectInReverse<memref::AllocOp>();
    for (size_t before = 0; before != buffers.size();) {
      before = buffers.size();
      llvm::erase_if(buffers,
                     [&](memref::AllocOp op) { return tryToRecompute(op); });
    }
    if (!remarks)
      return;
    for (memref::AllocOp buffer : llvm::reverse(buffers))
      if (auto plan = planRecomputation(buffer, options); !plan)
        emitRemark(buffer.getLoc())
            << "not recomputed: " << plan.declined().reason;
  }

  /// Goes backwards, for once a later view is private, it no longer keeps an
  /// earlier view of the same buffer live.
  void promoteFusedViews() {
    ErasureListener listener;
    IRRewriter rewriter(&getContext(), &listener);
    llvm::SetVector<Value> buffers;
    for (memref::SubViewOp view : collectInReverse<memref::SubViewOp>()) {
      if (listener.erased.contains(view) || !isFusedView(view))
        continue;
      PlanOr<ViewPromotionPlan> plan = planViewPromotion(view, options);
      if (!plan) {
        if (remarks)
          emitRemark(view.getLoc())
              << "not promoted: " << plan.declined().reason;
        continue;
      }
      performRewrite(view, getArgument(), [&] {
        buffers.insert(skipViews(view));
        promoteView(rewriter, *plan, options);
      });
    }
    for (Value buffer : buffers)
      eraseDeadBuffer(rewriter, buffer);
  }

  ViewPromotionOptions options;
};

} // namespace
