// The tilefuzz-hoist-buffers pass: hoists each allocation that can leave a
// loop, and aligns the other local ones where they are.

#include "tilefuzz/HoistBuffers.h"
#include "tilefuzz/Passes.h"

#include "passes/common/Aliasing.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

namespace tilefuzz {
#define GEN_PASS_DEF_HOISTBUFFERS
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

using namespace mlir;
using namespace tilefuzz;

/// The largest alignment that LLVM IR can express.
static constexpr int64_t maxAlignment = int64_t(1) << 32;

namespace {
struct HoistBuffersPass : tilefuzz::impl::HoistBuffersBase<HoistBuffersPass> {
  using Base::Base;

  LogicalResult initialize(MLIRContext *context) override {
    if (alignment == 0 || (alignment > 0 && alignment <= maxAlignment &&
                           llvm::isPowerOf2_64(alignment)))
      return success();
    return emitError(UnknownLoc::get(context))
           << getArgument()
           << ": alignment must be 0 or a power of two up to 2^32, not "
           << alignment.getValue();
  }

  void runOnOperation() override {
    // In program order, for one buffer's size may be taken from another.
    SmallVector<memref::AllocOp> allocs;
    getOperation()->walk([&](memref::AllocOp op) { allocs.push_back(op); });
    for (memref::AllocOp alloc : allocs)
      hoistOrAlign(alloc);
  }

private:
  void hoistOrAlign(memref::AllocOp alloc) {
    IRRewriter rewriter(&getContext());
    BufferHoistingOptions options{static_cast<uint64_t>(alignment)};
    PlanOr<BufferHoistingPlan> plan = planBufferHoisting(alloc, options);
    if (plan) {
      performRewrite(alloc, getArgument(),
                     [&] { hoistBuffer(rewriter, *plan); });
      return;
    }
    if (remarks && alloc->getParentOfType<LoopLikeOpInterface>())
      emitRemark(alloc.getLoc()) << "not hoisted: " << plan.declined().reason;
    if (getLocalUses(alloc))
      alignBuffer(rewriter, alloc, options.alignment);
  }
};
} // namespace
