// Stand-ins for tilefuzz-promote-views that each break one of its rules.

#include "tests/faults/Fault.h"
#include "tilefuzz/PromoteViews.h"

#include "passes/common/Aliasing.h"
#include "passes/common/BufferViews.h"
#include "passes/common/StructuredOp.h"

using namespace mlir;
using namespace tilefuzz;

namespace promote_views_faults {

using Planner =
    function_ref<std::optional<ViewPromotionPlan>(memref::SubViewOp)>;

static void promoteAll(func::FuncOp function, Planner planner,
                       const ViewPromotionOptions &options = {}) {
  // Inner views come first, for promoting a view recreates those taken of it.
  SmallVector<memref::SubViewOp> views;
  function.walk([&](memref::SubViewOp view) {
    if (isFusedView(view))
      views.push_back(view);
  });
  IRRewriter rewriter(function.getContext());
  for (memref::SubViewOp view : llvm::reverse(views))
    if (std::optional<ViewPromotionPlan> plan = planner(view))
      promoteView(rewriter, *plan, options);
}

static std::optional<ViewPromotionPlan> planSoundly(memref::SubViewOp view) {
  PlanOr<ViewPromotionPlan> plan = planViewPromotion(view);
  return plan ? std::optional(*plan) : std::nullopt;
}

static auto promoteAfter(void (*spoil)(ViewPromotionPlan &)) {
  return [spoil](func::FuncOp function) {
    promoteAll(function, [&](memref::SubViewOp view) {
      std::optional<ViewPromotionPlan> plan = planSoundly(view);
      if (plan)
        spoil(*plan);
      return plan;
    });
  };
}

static void shrinkBox(ViewPromotionPlan &plan) {
  for (auto [bound, size] :
       llvm::zip_equal(plan.shape, plan.views.front().getType().getShape()))
    if (ShapedType::isDynamic(size) && bound > 1)
      --bound;
}

static std::optional<ViewPromotionPlan> planBlindly(memref::SubViewOp view) {
  if (std::optional<ViewPromotionPlan> plan = planSoundly(view))
    return plan;
  if (!canChangeLayout(view))
    return std::nullopt;
  return ViewPromotionPlan{
      {view},
      view->getNextNode(),
      view->getBlock()->getTerminator()->getPrevNode(),
      getBoundingShape(view.getType().getShape(), view.getSizes()),
      /*copyIn=*/true,
      /*copyOut=*/true};
}

static void promoteWithoutFrees(func::FuncOp function) {
  ViewPromotionOptions options;
  options.deallocate = [](OpBuilder &, Location, Value) {};
  promoteAll(function, planSoundly, options);
}

static SmallVector<memref::AllocOp> getAllocs(func::FuncOp function) {
  SmallVector<memref::AllocOp> allocs;
  function.walk([&](memref::AllocOp alloc) { allocs.push_back(alloc); });
  return allocs;
}

static void recomputeLastProducerOnly(func::FuncOp function) {
  IRRewriter rewriter(function.getContext());
  for (memref::AllocOp buffer : getAllocs(function))
    if (PlanOr<RecomputationPlan> plan = planRecomputation(buffer)) {
      plan->producers = {plan->producers.back()};
      recomputeTiles(rewriter, *plan);
    }
}

/// Plans as if the ops between the producers and the loops wrote nothing, by
/// moving them out of the way meanwhile.
static void recomputeFromChangedInputs(func::FuncOp function) {
  IRRewriter rewriter(function.getContext());
  for (memref::AllocOp buffer : getAllocs(function)) {
    SmallVector<std::pair<Operation *, Operation *>> hidden;
    for (Operation *op = buffer; (op = op->getNextNode());)
      if (describeStructuredOp(op) && !getAccess(op, buffer, false).any())
        hidden.emplace_back(op, op->getNextNode());
    for (auto [op, next] : hidden)
      op->moveBefore(buffer);
    PlanOr<RecomputationPlan> plan = planRecomputation(buffer);
    for (auto [op, next] : llvm::reverse(hidden))
      op->moveBefore(next);
    if (plan)
      recomputeTiles(rewriter, *plan);
  }
}

static Fault
    copyIn("promote-views-copy-in", "Never copies a tile in",
           promoteAfter([](ViewPromotionPlan &plan) { plan.copyIn = false; }));
static Fault copyOut("promote-views-copy-out", "Never copies a tile out",
                     promoteAfter([](ViewPromotionPlan &plan) {
                       plan.copyOut = false;
                     }));
static Fault box("promote-views-box", "Allocates a box that is one too small",
                 promoteAfter(shrinkBox));
static Fault alias("promote-views-alias",
                   "Promotes a view whose memory is also reached another way",
                   [](func::FuncOp op) { promoteAll(op, planBlindly); });
static Fault leak("promote-views-leak", "Never frees a tile",
                  promoteWithoutFrees);
static Fault accumulate("promote-views-accumulate",
                        "Recomputes a producer without what it accumulates to",
                        recomputeLastProducerOnly);
static Fault stale("promote-views-changed-input",
                   "Recomputes a producer after its input has changed",
                   recomputeFromChangedInputs);

} // namespace promote_views_faults
