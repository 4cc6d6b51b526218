// The tilefuzz-fuse-buffers pass: tries each linalg op, from the last to the
// first, as the end of a sequence.

#include "tilefuzz/FuseBuffers.h"
#include "tilefuzz/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace tilefuzz {
#define GEN_PASS_DEF_FUSEBUFFERS
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

using namespace mlir;
using namespace tilefuzz;

static constexpr int64_t defaultTileSize = 32;

namespace {
struct FuseBuffersPass : tilefuzz::impl::FuseBuffersBase<FuseBuffersPass> {
  using Base::Base;

  LogicalResult initialize(MLIRContext *context) override {
    Location loc = UnknownLoc::get(context);
    if (loopType != "parallel" && loopType != "for")
      return emitError(loc) << getArgument()
                            << ": loop-type must be 'parallel' or 'for', not '"
                            << loopType.getValue() << "'";
    if (llvm::any_of(tileSizes, [](int64_t size) { return size < 0; }))
      return emitError(loc)
             << getArgument() << ": tile-sizes must not be negative";
    return success();
  }

  void runOnOperation() override {
    SmallVector<linalg::LinalgOp> ops;
    getOperation()->walk([&](linalg::LinalgOp op) {
      if (op.hasPureBufferSemantics())
        ops.push_back(op);
    });
    DenseSet<Operation *> erased;
    for (linalg::LinalgOp op : llvm::reverse(ops))
      if (!erased.contains(op))
        fuseInto(op, erased);
  }

private:
  BufferFusionOptions getOptionsFor(linalg::LinalgOp op) {
    BufferFusionOptions options;
    options.mayAliasArgs = mayAliasArgs;
    options.recompute = recompute;
    options.lastOp.loopType =
        loopType == "for" ? TileLoopType::For : TileLoopType::Parallel;
    options.lastOp.tileSizes.assign(tileSizes.begin(), tileSizes.end());
    if (tileSizes.empty())
      for (utils::IteratorType type : op.getIteratorTypesArray())
        options.lastOp.tileSizes.push_back(
            type == utils::IteratorType::parallel ? defaultTileSize : 0);
    return options;
  }

  void remark(Operation *op, StringRef outcome, const Declined &why) {
    if (remarks)
      emitRemark(op->getLoc()) << outcome << ": " << why.reason;
  }

  void fuseInto(linalg::LinalgOp op, DenseSet<Operation *> &erased) {
    PlanOr<BufferFusionPlan> plan = planBufferFusion(op, getOptionsFor(op));
    if (!plan)
      return remark(op, "nothing fused into this op", plan.declined());
    for (auto &[other, why] : plan->declined)
      remark(other, "not fully fused", why);
    auto rewrite = [&] {
      for (const BufferFusionPlan::Member &member : plan->members)
        member.op->walk([&](Operation *nested) { erased.insert(nested); });
      IRRewriter rewriter(&getContext());
      fuseBuffers(rewriter, *plan);
    };
    // Tiling one op moves no producer, so it does not count as a rewrite.
    if (plan->members.size() == 1)
      rewrite();
    else
      performRewrite(op, getArgument(), rewrite);
  }
};
} // namespace
