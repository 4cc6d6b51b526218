// The C++ API of fusion, promotion and hoisting on buffers.

#include "tests/unit/buffers/Fixture.h"
#include "tilefuzz/FuseBuffers.h"
#include "tilefuzz/HoistBuffers.h"
#include "tilefuzz/PromoteViews.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace tilefuzz;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace {

class Chain : public BufferTest {
protected:
  void SetUp() override {
    ASSERT_TRUE(parse(R"(
      func.func @kernel(%a: memref<7x5xf32>, %b: memref<5x10xf32>,
                        %out: memref<7x10xf32>) {
        %zero = arith.constant 0.0 : f32
        %t = memref.alloc() : memref<7x10xf32>
        linalg.fill ins(%zero : f32) outs(%t : memref<7x10xf32>)
        linalg.matmul ins(%a, %b : memref<7x5xf32>, memref<5x10xf32>)
                      outs(%t : memref<7x10xf32>)
        linalg.square ins(%t : memref<7x10xf32>) outs(%out : memref<7x10xf32>)
        memref.dealloc %t : memref<7x10xf32>
        return
      })"));
    ops = find<linalg::LinalgOp>();
  }

  BufferFusionResult fuse(const BufferFusionOptions &options) {
    return fuseBuffers(rewriter, *planBufferFusion(ops.back(), options));
  }

  memref::SubViewOp findFusedView() {
    return *llvm::find_if(find<memref::SubViewOp>(), isFusedView);
  }

  SmallVector<linalg::LinalgOp> ops;
};

} // namespace

static SmallVector<int64_t> getSteps(ArrayRef<LoopLikeOpInterface> loops) {
  SmallVector<int64_t> steps;
  for (LoopLikeOpInterface loop : loops)
    steps.append(*getConstantIntValues(*loop.getLoopSteps()));
  return steps;
}

TEST_F(Chain, PlanningChangesNothing) {
  std::string before = print();
  PlanOr<BufferFusionPlan> plan = planBufferFusion(ops.back(), {{{4, 3}}});
  ASSERT_TRUE(plan);
  EXPECT_EQ(plan->members.size(), 3U);
  EXPECT_THAT(plan->sharedLoops.tileSizes, ElementsAre(4, 3));
  EXPECT_EQ(print(), before);
}

TEST_F(Chain, DeclinesWithAReason) {
  EXPECT_THAT(planBufferFusion(ops.front(), {{{4, 3}}}).declined().reason,
              HasSubstr("no producer"));
  EXPECT_THAT(planBufferFusion(ops.back(), {}).declined().reason,
              HasSubstr("tile size"));
}

TEST_F(Chain, FusionReturnsItsOpsAndLoops) {
  BufferFusionResult result = fuse({{{4, 3}, TileLoopType::Parallel}});
  ASSERT_EQ(result.loops.size(), 1U);
  EXPECT_TRUE(isa<scf::ParallelOp>(result.loops[0].getOperation()));
  EXPECT_THAT(getSteps(result.loops), ElementsAre(4, 3));
  EXPECT_EQ(result.fusedOps, find<linalg::LinalgOp>());
  for (linalg::LinalgOp op : result.fusedOps)
    EXPECT_EQ(op->getParentOp(), result.loops[0].getOperation());
}

TEST_F(Chain, EachOpHasItsOwnTiling) {
  BufferFusionOptions options{{{4, 0}, TileLoopType::For}};
  options.otherOps[ops[0]] = {{9, 5}, TileLoopType::For};
  options.otherOps[ops[1]] = {{0, 3, 2}, TileLoopType::Parallel};
  BufferFusionResult result = fuse(options);
  EXPECT_THAT(getSteps(result.loops), ElementsAre(4));
  EXPECT_THAT(getSteps(result.opLoops[0]), ElementsAre(5));
  ASSERT_THAT(getSteps(result.opLoops[1]), ElementsAre(3, 2));
  EXPECT_THAT(result.opLoops[2], IsEmpty());
  EXPECT_TRUE(isa<scf::ParallelOp>(result.opLoops[1][0].getOperation()));
  EXPECT_TRUE(isa<scf::ForOp>(result.opLoops[1][1].getOperation()));
  EXPECT_EQ(result.fusedOps[1]->getParentOp(),
            result.opLoops[1][1].getOperation());
}

TEST_F(Chain, TiledProducersNeedNoCopies) {
  BufferFusionOptions options{{{4, 0}}};
  options.otherOps[ops[0]] = options.otherOps[ops[1]] = {{0, 3, 2}};
  fuse(options);
  PlanOr<ViewPromotionPlan> plan = planViewPromotion(findFusedView());
  ASSERT_TRUE(plan) << plan.declined().reason;
  EXPECT_THAT(plan->shape, ElementsAre(4, 10));
  ViewPromotionResult result = promoteView(rewriter, *plan);
  EXPECT_FALSE(result.copyIn);
  EXPECT_FALSE(result.copyOut);
}

TEST_F(Chain, PromotionUsesTheCallbacks) {
  fuse({{{4, 3}}});
  Value full = find<memref::AllocOp>().front();
  SmallVector<Value> allocated, freed;
  ViewPromotionOptions options;
  options.memorySpace = rewriter.getI64IntegerAttr(3);
  options.allocate = [&](OpBuilder &builder, Location loc, MemRefType type,
                         ValueRange sizes) {
    return allocated.emplace_back(
        memref::AllocaOp::create(builder, loc, type, sizes));
  };
  options.deallocate = [&](OpBuilder &, Location, Value buffer) {
    freed.push_back(buffer);
  };
  EXPECT_FALSE(eraseDeadBuffer(rewriter, full));
  ViewPromotionResult result = promoteView(
      rewriter, *planViewPromotion(findFusedView(), options), options);

  EXPECT_THAT(allocated, ElementsAre(result.promoted.buffer));
  EXPECT_EQ(freed, allocated);
  EXPECT_EQ(result.promoted.buffer.getType(),
            MemRefType::get({4, 3}, rewriter.getF32Type(),
                            MemRefLayoutAttrInterface(), options.memorySpace));
  EXPECT_EQ(find<linalg::MatmulOp>()[0].getOutputs()[0], result.promoted.view);
  EXPECT_TRUE(eraseDeadBuffer(rewriter, full));
  EXPECT_THAT(find<memref::AllocOp>(), IsEmpty());
  EXPECT_THAT(find<memref::DeallocOp>(), IsEmpty());
}

TEST_F(Chain, RecomputationReturnsItsTilesAndProducers) {
  BufferFusionPlan alone{{{ops.back(), {0}}}, {{4}}};
  LoopLikeOpInterface loop = fuseBuffers(rewriter, alone).loops.front();
  PlanOr<RecomputationPlan> plan =
      planRecomputation(find<memref::AllocOp>().front());
  ASSERT_TRUE(plan) << plan.declined().reason;
  RecomputationResult result = recomputeTiles(rewriter, *plan);
  ASSERT_EQ(result.tiles.size(), 1U);
  EXPECT_EQ(result.producers.size(), 2U);
  for (linalg::LinalgOp op : result.producers) {
    EXPECT_EQ(op->getParentOp(), loop.getOperation());
    EXPECT_EQ(op.getDpsInits()[0], result.tiles[0].view);
  }
  EXPECT_EQ(find<memref::AllocOp>().size(), 1U);
}

TEST_F(Chain, HoistingReturnsThePair) {
  LoopLikeOpInterface loop = fuse({{{4, 3}, TileLoopType::For}}).loops.front();
  Value tile = promoteView(rewriter, *planViewPromotion(findFusedView()))
                   .promoted.buffer;
  PlanOr<BufferHoistingPlan> plan =
      planBufferHoisting(tile.getDefiningOp<memref::AllocOp>(), {64});
  ASSERT_TRUE(plan) << plan.declined().reason;
  BufferHoistingResult result = hoistBuffer(rewriter, *plan);
  EXPECT_EQ(result.alloc->getNextNode(), loop.getOperation());
  EXPECT_EQ(result.dealloc->getPrevNode(), loop.getOperation());
  EXPECT_EQ(result.alloc.getAlignment(), 64U);
}
