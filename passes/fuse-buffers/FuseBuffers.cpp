// Carries out a fusion plan: builds the loops and puts a tile of each op in.

#include "tilefuzz/FuseBuffers.h"

#include "passes/common/BufferViews.h"
#include "passes/common/StructuredOp.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace tilefuzz;

namespace {

struct TiledLoop {
  /// Which loop of the op this tiles.
  unsigned position;
  int64_t tileSize;
  OpFoldResult extent;
};

struct LoopNest {
  SmallVector<LoopLikeOpInterface> loops;
  /// One for each TiledLoop.
  SmallVector<LoopTile> tiles;
};

} // namespace

/// The trip count of `loop`, which is static if any operand says so.
static OpFoldResult createExtent(OpBuilder &builder, const StructuredOp &op,
                                 unsigned loop) {
  std::optional<std::pair<Value, unsigned>> dynamic;
  for (const StructuredOperand &operand : op.operands) {
    std::optional<unsigned> dim =
        operand.map.getResultPosition(builder.getAffineDimExpr(loop));
    if (!dim)
      continue;
    if (!cast<MemRefType>(operand.memref.getType()).isDynamicDim(*dim))
      return createSize(builder, operand.memref, *dim);
    dynamic = {operand.memref, *dim};
  }
  // The linalg verifier requires each loop to be a dimension of some operand.
  return createSize(builder, dynamic->first, dynamic->second);
}

static OpFoldResult createTileSize(OpBuilder &builder, Location loc,
                                   const TiledLoop &loop, Value offset) {
  std::optional<int64_t> extent = getConstantIntValue(loop.extent);
  if (extent && *extent > 0 && *extent < loop.tileSize)
    return builder.getIndexAttr(*extent);
  if (loop.tileSize == 1 || (extent && *extent % loop.tileSize == 0))
    return builder.getIndexAttr(loop.tileSize);
  AffineExpr rest = builder.getAffineDimExpr(0) - builder.getAffineDimExpr(1);
  auto map =
      AffineMap::get(2, 0, {builder.getAffineConstantExpr(loop.tileSize), rest},
                     builder.getContext());
  return affine::makeComposedFoldedAffineMin(builder, loc, map,
                                             {loop.extent, offset});
}

/// Creates `loops`, and leaves the insertion point in the innermost.
static LoopNest createLoops(OpBuilder &builder, Location loc,
                            ArrayRef<TiledLoop> loops, TileLoopType type) {
  if (loops.empty())
    return {};
  SmallVector<Value> starts(loops.size(),
                            arith::ConstantIndexOp::create(builder, loc, 0));
  SmallVector<Value> ends, steps, offsets;
  for (const TiledLoop &loop : loops) {
    ends.push_back(getValueOrCreateConstantIndexOp(builder, loc, loop.extent));
    steps.push_back(
        arith::ConstantIndexOp::create(builder, loc, loop.tileSize));
  }

  LoopNest nest;
  if (type == TileLoopType::Parallel) {
    auto loop = scf::ParallelOp::create(builder, loc, starts, ends, steps);
    builder.setInsertionPointToStart(loop.getBody());
    nest.loops.push_back(loop);
    offsets = loop.getInductionVars();
  } else {
    for (auto [start, end, step] : llvm::zip_equal(starts, ends, steps)) {
      auto loop = scf::ForOp::create(builder, loc, start, end, step);
      builder.setInsertionPointToStart(loop.getBody());
      nest.loops.push_back(loop);
      offsets.push_back(loop.getInductionVar());
    }
  }
  for (auto [loop, offset] : llvm::zip_equal(loops, offsets))
    nest.tiles.push_back({offset, createTileSize(builder, loc, loop, offset)});
  return nest;
}

/// Tiles `op` on its own, with the reductions innermost, and returns the loops.
static SmallVector<LoopLikeOpInterface>
tileRemainingLoops(RewriterBase &rewriter, linalg::LinalgOp &op,
                   const OpTiling &tiling) {
  if (llvm::all_of(tiling.tileSizes, [](int64_t size) { return size == 0; }))
    return {};
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(op);
  StructuredOp structured = *describeStructuredOp(op);
  SmallVector<TiledLoop> parallel, reductions;
  for (auto [loop, size] : llvm::enumerate(tiling.tileSizes))
    if (size != 0)
      (structured.isParallel(loop) ? parallel : reductions)
          .push_back({static_cast<unsigned>(loop), size,
                      createExtent(rewriter, structured, loop)});

  SmallVector<LoopLikeOpInterface> created;
  SmallVector<LoopTile> tiles(structured.getNumLoops());
  auto addLoops = [&](ArrayRef<TiledLoop> loops, TileLoopType type) {
    LoopNest nest = createLoops(rewriter, op.getLoc(), loops, type);
    created.append(nest.loops);
    for (auto [loop, tile] : llvm::zip_equal(loops, nest.tiles))
      tiles[loop.position] = tile;
  };
  addLoops(parallel, tiling.loopType);
  addLoops(reductions, TileLoopType::For);
  op = TileBuilder(rewriter).createTile(structured, tiles);
  rewriter.eraseOp(structured.op);
  return created;
}

static LoopNest createSharedLoops(OpBuilder &builder,
                                  const BufferFusionPlan &plan) {
  const BufferFusionPlan::Member &last = plan.members.back();
  StructuredOp op = *describeStructuredOp(last.op);
  SmallVector<TiledLoop> loops;
  for (auto [loop, size] :
       llvm::zip_equal(last.sharedLoops, plan.sharedLoops.tileSizes))
    loops.push_back({loop, size, createExtent(builder, op, loop)});
  return createLoops(builder, last.op->getLoc(), loops,
                     plan.sharedLoops.loopType);
}

BufferFusionResult tilefuzz::fuseBuffers(RewriterBase &rewriter,
                                         const BufferFusionPlan &plan) {
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(plan.members.back().op);
  LoopNest nest = createSharedLoops(rewriter, plan);

  BufferFusionResult result;
  result.loops = nest.loops;
  TileBuilder tileBuilder(rewriter);
  for (const BufferFusionPlan::Member &member : plan.members) {
    StructuredOp op = *describeStructuredOp(member.op);
    SmallVector<LoopTile> tiles(op.getNumLoops());
    for (auto [loop, tile] : llvm::zip_equal(member.sharedLoops, nest.tiles))
      tiles[loop] = tile;
    linalg::LinalgOp fused = tileBuilder.createTile(op, tiles);
    result.opLoops.push_back(
        tileRemainingLoops(rewriter, fused, member.remainingLoops));
    result.fusedOps.push_back(fused);
    rewriter.eraseOp(member.op);
  }
  for (Operation *dealloc : plan.delayedFrees)
    rewriter.moveOpAfter(dealloc, nest.loops.front());
  return result;
}
