// What a program that was written against release 0.1.0 may use. This file must
// keep compiling as it is.

#include "tilefuzz/FuseBuffers.h"
#include "tilefuzz/FuseSlices.h"
#include "tilefuzz/HoistAccumulators.h"
#include "tilefuzz/HoistBuffers.h"
#include "tilefuzz/Lowering.h"
#include "tilefuzz/Passes.h"
#include "tilefuzz/PromoteViews.h"
#include "tilefuzz/Rewrite.h"
#include "tilefuzz/Vectorize.h"

#include "mlir/IR/PatternMatch.h"
#include "mlir/InitAllDialects.h"
#include "mlir/Parser/Parser.h"

#include "gtest/gtest.h"

namespace released_interface {

using namespace mlir;
using namespace tilefuzz;

template <typename Signature, typename Function>
constexpr bool isCallable(Function) {
  return std::is_convertible_v<Function, std::function<Signature>>;
}

/// The function can be called with these arguments, and gives this result.
#define OFFERS(name, ...)                                                      \
  static_assert(isCallable<__VA_ARGS__>(                                       \
      [](auto &&...given) -> decltype(tilefuzz::name(given...)) {              \
        llvm_unreachable("never called");                                      \
      }))

OFFERS(planBufferFusion,
       PlanOr<BufferFusionPlan>(linalg::LinalgOp, const BufferFusionOptions &));
OFFERS(fuseBuffers,
       BufferFusionResult(RewriterBase &, const BufferFusionPlan &));
OFFERS(findCarriedTile, PlanOr<CarriedTile>(LoopLikeOpInterface, unsigned));
OFFERS(areTilesDisjoint, bool(const CarriedTile &));
OFFERS(doTilesCover, bool(const CarriedTile &));
OFFERS(checkIterationTile,
       std::optional<Declined>(linalg::LinalgOp, const IterationTile &));
OFFERS(planSliceFusion, PlanOr<SliceFusionPlan>(tensor::ExtractSliceOp));
OFFERS(applySliceFusion,
       linalg::LinalgOp(RewriterBase &, const SliceFusionPlan &));
OFFERS(planInitFusion, PlanOr<InitFusionPlan>(LoopLikeOpInterface, unsigned));
OFFERS(applyInitFusion,
       SmallVector<linalg::LinalgOp>(RewriterBase &, const InitFusionPlan &));
OFFERS(planConsumerFusion,
       PlanOr<ConsumerFusionPlan>(linalg::LinalgOp, LoopLikeOpInterface));
OFFERS(matchConsumerFusion,
       PlanOr<ConsumerFusionPlan>(linalg::LinalgOp, LoopLikeOpInterface));
OFFERS(applyConsumerFusion,
       linalg::LinalgOp(RewriterBase &, const ConsumerFusionPlan &));
OFFERS(fuseSlices, FuseSlicesResult(Operation *));
OFFERS(fuseSlices, FuseSlicesResult(Operation *, const FuseSlicesOptions &));
OFFERS(planAccumulatorHoisting, PlanOr<AccumulatorHoistingPlan>(scf::ForOp));
OFFERS(planAccumulatorHoisting,
       PlanOr<AccumulatorHoistingPlan>(scf::ForOp,
                                       const AccumulatorHoistingOptions &));
OFFERS(applyAccumulatorHoisting,
       AccumulatorHoistingResult(RewriterBase &,
                                 const AccumulatorHoistingPlan &));
OFFERS(removeSelfCopies, void(RewriterBase &, Operation *));
OFFERS(forwardSliceSizes, void(RewriterBase &, scf::ForOp));
OFFERS(findAccumulators, SmallVector<Accumulator, 1>(scf::ForOp));
OFFERS(hasSamePlace, bool(Accumulator));
OFFERS(hasSameMask, bool(Accumulator));
OFFERS(isInvariant, bool(Accumulator));
OFFERS(hidesInactiveLanes, bool(Accumulator));
OFFERS(isExclusive, bool(Accumulator, bool));
OFFERS(mayRunZeroTimes, bool(scf::ForOp));
OFFERS(planBufferHoisting, PlanOr<BufferHoistingPlan>(memref::AllocOp));
OFFERS(planBufferHoisting,
       PlanOr<BufferHoistingPlan>(memref::AllocOp,
                                  const BufferHoistingOptions &));
OFFERS(hoistBuffer,
       BufferHoistingResult(RewriterBase &, const BufferHoistingPlan &));
OFFERS(alignBuffer, void(RewriterBase &, memref::AllocOp, uint64_t));
OFFERS(getLoweringSteps, std::vector<std::string>(ModuleOp, Target));
OFFERS(registerLoweringPipeline, void());
OFFERS(registerPasses, void());
OFFERS(isFusedView, bool(memref::SubViewOp));
OFFERS(planViewPromotion, PlanOr<ViewPromotionPlan>(memref::SubViewOp));
OFFERS(planViewPromotion,
       PlanOr<ViewPromotionPlan>(memref::SubViewOp,
                                 const ViewPromotionOptions &));
OFFERS(promoteView,
       ViewPromotionResult(RewriterBase &, const ViewPromotionPlan &));
OFFERS(promoteView,
       ViewPromotionResult(RewriterBase &, const ViewPromotionPlan &,
                           const ViewPromotionOptions &));
OFFERS(eraseDeadBuffer, bool(RewriterBase &, Value));
OFFERS(planRecomputation, PlanOr<RecomputationPlan>(memref::AllocOp));
OFFERS(planRecomputation,
       PlanOr<RecomputationPlan>(memref::AllocOp,
                                 const ViewPromotionOptions &));
OFFERS(recomputeTiles,
       RecomputationResult(RewriterBase &, const RecomputationPlan &));
OFFERS(recomputeTiles,
       RecomputationResult(RewriterBase &, const RecomputationPlan &,
                           const ViewPromotionOptions &));
OFFERS(planVectorization, PlanOr<VectorizationPlan>(linalg::LinalgOp));
OFFERS(planVectorization,
       PlanOr<VectorizationPlan>(linalg::LinalgOp,
                                 const VectorizationOptions &));
OFFERS(applyVectorization,
       VectorizationResult(RewriterBase &, const VectorizationPlan &));
OFFERS(createFuseBuffers, std::unique_ptr<Pass>());
OFFERS(createFuseBuffers, std::unique_ptr<Pass>(FuseBuffersOptions));
OFFERS(createFuseSlicesPass, std::unique_ptr<Pass>());
OFFERS(createFuseSlicesPass, std::unique_ptr<Pass>(FuseSlicesPassOptions));
OFFERS(createHoistAccumulators, std::unique_ptr<Pass>());
OFFERS(createHoistAccumulators,
       std::unique_ptr<Pass>(HoistAccumulatorsOptions));
OFFERS(createHoistBuffers, std::unique_ptr<Pass>());
OFFERS(createHoistBuffers, std::unique_ptr<Pass>(HoistBuffersOptions));
OFFERS(createPromoteViews, std::unique_ptr<Pass>());
OFFERS(createPromoteViews, std::unique_ptr<Pass>(PromoteViewsOptions));
OFFERS(createVectorize, std::unique_ptr<Pass>());
OFFERS(createVectorize, std::unique_ptr<Pass>(VectorizeOptions));

// Each struct has these fields, and has them first and in this order.

[[maybe_unused]] static OpTiling copy(OpTiling &x) {
  return {x.tileSizes, x.loopType};
}
[[maybe_unused]] static BufferFusionOptions copy(BufferFusionOptions &x) {
  return {x.lastOp, x.otherOps, x.mayAliasArgs, x.recompute};
}
[[maybe_unused]] static BufferFusionPlan::Member
copy(BufferFusionPlan::Member &x) {
  return {x.op, x.sharedLoops, x.remainingLoops};
}
[[maybe_unused]] static BufferFusionPlan copy(BufferFusionPlan &x) {
  return {x.members, x.sharedLoops, x.delayedFrees, x.declined};
}
[[maybe_unused]] static BufferFusionResult copy(BufferFusionResult &x) {
  return {x.loops, x.fusedOps, x.opLoops};
}
[[maybe_unused]] static SliceRange copy(SliceRange &x) {
  return {x.offset, x.size, x.stride, x.whole, x.dropped};
}
[[maybe_unused]] static CarriedTile copy(CarriedTile &x) {
  return {x.loop, x.index, x.tile, x.write, x.reads, x.confined};
}
[[maybe_unused]] static SliceFusionPlan copy(SliceFusionPlan &x) {
  return {x.producer, x.tile, x.slices};
}
[[maybe_unused]] static InitFusionPlan copy(InitFusionPlan &x) {
  return {x.carried};
}
[[maybe_unused]] static ConsumerFusionPlan copy(ConsumerFusionPlan &x) {
  return {x.consumer, x.carried, x.hoisted};
}
[[maybe_unused]] static FuseSlicesOptions copy(FuseSlicesOptions &x) {
  return {x.producers, x.consumers, x.remarks};
}
[[maybe_unused]] static FuseSlicesResult copy(FuseSlicesResult &x) {
  return {x.slices, x.inits, x.consumers};
}
[[maybe_unused]] static Accumulator::Slice copy(Accumulator::Slice &x) {
  return {x.extract, x.insert};
}
[[maybe_unused]] static Accumulator copy(Accumulator &x) {
  return {x.read, x.write, x.carried, x.slices};
}
[[maybe_unused]] static AccumulatorHoistingOptions
copy(AccumulatorHoistingOptions &x) {
  return {x.mayAliasArgs};
}
[[maybe_unused]] static AccumulatorHoistingPlan
copy(AccumulatorHoistingPlan &x) {
  return {x.loop, x.accumulators, x.guarded, x.left};
}
[[maybe_unused]] static AccumulatorHoistingResult
copy(AccumulatorHoistingResult &x) {
  return {x.loop, x.guard};
}
[[maybe_unused]] static BufferHoistingOptions copy(BufferHoistingOptions &x) {
  return {x.alignment};
}
[[maybe_unused]] static BufferHoistingPlan copy(BufferHoistingPlan &x) {
  return {x.alloc, x.frees, x.outermost, x.shape, x.alignment};
}
[[maybe_unused]] static BufferHoistingResult copy(BufferHoistingResult &x) {
  return {x.alloc, x.dealloc};
}
[[maybe_unused]] static ViewPromotionOptions copy(ViewPromotionOptions &x) {
  return {x.memorySpace, x.allocate, x.deallocate, x.mayAliasArgs};
}
[[maybe_unused]] static ViewPromotionPlan copy(ViewPromotionPlan &x) {
  return {x.views, x.firstAccess, x.lastAccess, x.shape, x.copyIn, x.copyOut};
}
[[maybe_unused]] static PromotedView copy(PromotedView &x) {
  return {x.buffer, x.view};
}
[[maybe_unused]] static ViewPromotionResult copy(ViewPromotionResult &x) {
  return {x.promoted, x.copyIn, x.copyOut};
}
[[maybe_unused]] static RecomputationPlan copy(RecomputationPlan &x) {
  return {x.buffer, x.producers, x.reads, x.delayedFrees, x.lastLoop};
}
[[maybe_unused]] static RecomputationResult copy(RecomputationResult &x) {
  return {x.tiles, x.producers};
}
[[maybe_unused]] static VectorizationOptions copy(VectorizationOptions &x) {
  return {x.tileRows, x.tileColumns, x.scalable, x.mayAliasArgs};
}
[[maybe_unused]] static OuterProductForm::Factor
copy(OuterProductForm::Factor &x) {
  return {x.input, x.conversion, x.loop, x.lanes, x.packed};
}
[[maybe_unused]] static OuterProductForm copy(OuterProductForm &x) {
  return {x.rows, x.columns, x.ways};
}
[[maybe_unused]] static LaneForm copy(LaneForm &x) {
  return {x.loop, x.lanes, x.combiner};
}
[[maybe_unused]] static VectorizationPlan copy(VectorizationPlan &x) {
  return {x.op, x.form, x.scalable};
}
[[maybe_unused]] static VectorizationResult copy(VectorizationResult &x) {
  return {x.loops, x.buffers};
}
[[maybe_unused]] static FuseBuffersOptions copy(FuseBuffersOptions &x) {
  return {x.tileSizes, x.loopType, x.recompute, x.mayAliasArgs, x.remarks};
}
[[maybe_unused]] static FuseSlicesPassOptions copy(FuseSlicesPassOptions &x) {
  return {x.producers, x.consumers, x.remarks};
}
[[maybe_unused]] static HoistAccumulatorsOptions
copy(HoistAccumulatorsOptions &x) {
  return {x.mayAliasArgs, x.remarks};
}
[[maybe_unused]] static HoistBuffersOptions copy(HoistBuffersOptions &x) {
  return {x.alignment, x.remarks};
}
[[maybe_unused]] static PromoteViewsOptions copy(PromoteViewsOptions &x) {
  return {x.memorySpace, x.recompute, x.mayAliasArgs, x.remarks};
}
[[maybe_unused]] static VectorizeOptions copy(VectorizeOptions &x) {
  return {x.tileRows, x.tileColumns, x.scalable, x.mayAliasArgs, x.remarks};
}

TEST(Release, PlansAndHoistsABuffer) {
  DialectRegistry registry;
  registerAllDialects(registry);
  MLIRContext context(registry);
  auto module = parseSourceString<ModuleOp>(R"(
    func.func @f(%low: index, %high: index, %step: index) {
      scf.for %i = %low to %high step %step {
        %buffer = memref.alloc() : memref<4xf32>
        memref.dealloc %buffer : memref<4xf32>
      }
      return
    })",
                                            &context);
  memref::AllocOp alloc;
  module->walk([&](memref::AllocOp op) { alloc = op; });
  PlanOr<BufferHoistingPlan> plan = planBufferHoisting(alloc);
  ASSERT_TRUE(plan) << plan.declined().reason;
  IRRewriter rewriter(&context);
  EXPECT_TRUE(performRewrite(
      alloc, "mine", [&] { alloc = hoistBuffer(rewriter, *plan).alloc; }));
  EXPECT_FALSE(alloc->getParentOfType<scf::ForOp>());
  EXPECT_EQ(PlanOr<int>(decline("why")).declined().reason, "why");
  EXPECT_EQ(RewriteAction({}, "mine").getPass(), "mine");
}

} // namespace released_interface
