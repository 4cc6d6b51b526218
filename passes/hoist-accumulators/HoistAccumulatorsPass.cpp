// tilefuzz-hoist-accumulators: hoists from each loop, innermost first.

#include "tilefuzz/HoistAccumulators.h"
#include "tilefuzz/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace tilefuzz {
#define GEN_PASS_DEF_HOISTACCUMULATORS
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

using namespace mlir;
using namespace tilefuzz;

namespace {

struct HoistAccumulatorsPass
    : tilefuzz::impl::HoistAccumulatorsBase<HoistAccumulatorsPass> {
  using Base::Base;

  void explain(scf::ForOp loop, const Declined &declined) {
    if (remarks)
      emitRemark(loop.getLoc(), "accumulator not hoisted: ") << declined.reason;
  }

  void hoist(RewriterBase &rewriter, scf::ForOp loop) {
    // Most loops have no accumulator, and nothing to explain.
    if (findAccumulators(loop).empty())
      return;
    forwardSliceSizes(rewriter, loop);
    PlanOr<AccumulatorHoistingPlan> plan =
        planAccumulatorHoisting(loop, {mayAliasArgs});
    if (!plan)
      return explain(loop, plan.declined());
    for (const Declined &declined : plan->left)
      explain(loop, declined);
    performRewrite(loop, getArgument(),
                   [&] { applyAccumulatorHoisting(rewriter, *plan); });
  }

  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    removeSelfCopies(rewriter, getOperation());
    getOperation().walk([&](scf::ForOp loop) { hoist(rewriter, loop); });
  }
};

} // namespace
