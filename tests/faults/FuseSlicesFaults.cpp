// Stand-ins for tilefuzz-fuse-slices that each break one of its rules.

#include "tests/faults/Fault.h"
#include "tilefuzz/FuseSlices.h"

#include "mlir/Dialect/Linalg/Utils/Utils.h"
#include "mlir/IR/Dominance.h"

using namespace mlir;
using namespace tilefuzz;
using linalg::LinalgOp;

namespace {

/// The verdicts of the three checks on the tiles of a loop.
struct Verdicts {
  bool disjoint = true, cover = true, confined = true;

  bool operator==(const Verdicts &) const = default;
};

} // namespace

static Verdicts judge(const CarriedTile &carried) {
  return {areTilesDisjoint(carried), doTilesCover(carried), carried.confined};
}

/// Calls `rewrite` on the ops of `function` until it declines them all, and
/// then runs the real pass.
template <typename Op>
static void plant(func::FuncOp function,
                  function_ref<bool(RewriterBase &, Op)> rewrite) {
  IRRewriter rewriter(function.getContext());
  for (bool changed = true; changed;) {
    SmallVector<Op> ops;
    function.walk([&](Op op) { ops.push_back(op); });
    changed = llvm::any_of(ops, [&](Op op) { return rewrite(rewriter, op); });
  }
  fuseSlices(function);
}

/// Sinks each fill through the loops whose tiles are sound, or get `broken`.
static void sinkFills(func::FuncOp function, Verdicts broken) {
  plant<LoopLikeOpInterface>(function, [&](RewriterBase &rewriter,
                                           LoopLikeOpInterface loop) {
    for (unsigned index = 0; index < loop->getNumResults(); ++index) {
      PlanOr<CarriedTile> carried = findCarriedTile(loop, index);
      if (!carried || !loop.getInits()[index].getDefiningOp<linalg::FillOp>())
        continue;
      if (Verdicts verdicts = judge(*carried);
          verdicts != broken && verdicts != Verdicts())
        continue;
      applyInitFusion(rewriter, {*carried});
      return true;
    }
    return false;
  });
}

/// Fuses the consumers whose plans `accept` takes, and those that are legal.
static void
fuseConsumers(func::FuncOp function,
              function_ref<bool(const ConsumerFusionPlan &)> accept) {
  plant<LinalgOp>(function, [&](RewriterBase &rewriter, LinalgOp op) {
    for (Value operand : op->getOperands()) {
      auto loop = operand.getDefiningOp<LoopLikeOpInterface>();
      if (!loop)
        continue;
      PlanOr<ConsumerFusionPlan> plan = matchConsumerFusion(op, loop);
      if (plan && (accept(*plan) || planConsumerFusion(op, loop))) {
        applyConsumerFusion(rewriter, *plan);
        return true;
      }
    }
    return false;
  });
}

static void fuseElementwise(func::FuncOp function, Verdicts broken) {
  fuseConsumers(function, [&](const ConsumerFusionPlan &plan) {
    return linalg::isElementwise(plan.consumer) &&
           judge(plan.carried.front()) == broken;
  });
}

static Fault initOverlap("fuse-slices-init-overlap",
                         "Sinks an init through tiles that overlap",
                         [](func::FuncOp function) {
                           sinkFills(function, {.disjoint = false});
                         });

static Fault initCover("fuse-slices-init-cover",
                       "Sinks an init through tiles that do not cover it",
                       [](func::FuncOp function) {
                         sinkFills(function, {.cover = false});
                       });

static Fault initConfined("fuse-slices-init-confined",
                          "Sinks an init into a loop that reads other tiles",
                          [](func::FuncOp function) {
                            sinkFills(function, {.confined = false});
                          });

static Fault consumerFinal("fuse-slices-consumer-final",
                           "Fuses a consumer of values that are not final",
                           [](func::FuncOp function) {
                             fuseElementwise(function, {.disjoint = false});
                           });

static Fault consumerCover("fuse-slices-consumer-cover",
                           "Fuses a consumer into tiles that do not cover it",
                           [](func::FuncOp function) {
                             fuseElementwise(function, {.cover = false});
                           });

static Fault consumerReduction(
    "fuse-slices-consumer-reduction",
    "Fuses a consumer into a loop that splits its reduction",
    [](func::FuncOp function) {
      fuseConsumers(function, [](const ConsumerFusionPlan &plan) {
        return isa<linalg::ReduceOp, linalg::MatmulOp>(plan.consumer) &&
               judge(plan.carried.front()) == Verdicts();
      });
    });

/// Fuses an op that reads a loop's result through two maps, whatever tiles it
/// needs.
static bool fuseWithItself(RewriterBase &rewriter, LinalgOp op) {
  if (op.getNumDpsInputs() != 2 || op.getNumDpsInits() != 1)
    return false;
  Value input = op->getOperand(0);
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  auto loop = input.getDefiningOp<LoopLikeOpInterface>();
  if (!loop || op->getOperand(1) != input || maps[0] == maps[1] ||
      loop->getBlock() != op->getBlock())
    return false;
  PlanOr<CarriedTile> carried =
      findCarriedTile(loop, cast<OpResult>(input).getResultNumber());
  if (!carried || judge(*carried) != Verdicts())
    return false;

  ConsumerFusionPlan plan{op, {*carried}};
  if (Value init = op.getDpsInits()[0];
      !DominanceInfo().properlyDominates(init, loop)) {
    if (init.getDefiningOp()->getNumOperands() > 0)
      return false;
    plan.hoisted.push_back(init.getDefiningOp());
  }
  applyConsumerFusion(rewriter, plan);
  return true;
}

static Fault consumerTiles("fuse-slices-consumer-tiles",
                           "Fuses a consumer that needs two different tiles",
                           [](func::FuncOp function) {
                             plant<LinalgOp>(function, fuseWithItself);
                           });

static Fault stride("fuse-slices-stride", "Drops the strides of a slice",
                    [](func::FuncOp function) {
                      plant<tensor::ExtractSliceOp>(
                          function, [](RewriterBase &rewriter,
                                       tensor::ExtractSliceOp slice) {
                            PlanOr<SliceFusionPlan> plan =
                                planSliceFusion(slice);
                            if (!plan)
                              return false;
                            for (std::optional<SliceRange> &range : plan->tile)
                              if (range)
                                range->stride = rewriter.getIndexAttr(1);
                            applySliceFusion(rewriter, *plan);
                            return true;
                          });
                    });
