// Carries out a promotion plan.

#include "tilefuzz/PromoteViews.h"

#include "passes/common/BufferViews.h"
#include "passes/promote-views/TileBuffer.h"

using namespace mlir;
using namespace tilefuzz;

static void freeAtEndOfBlock(OpBuilder &builder, Location loc, Value buffer,
                             const ViewPromotionOptions &options) {
  OpBuilder::InsertionGuard guard(builder);
  Block *block = builder.getInsertionBlock();
  if (block->mightHaveTerminator())
    builder.setInsertionPoint(block->getTerminator());
  else
    builder.setInsertionPointToEnd(block);
  if (options.deallocate)
    options.deallocate(builder, loc, buffer);
  else
    memref::DeallocOp::create(builder, loc, buffer);
}

PromotedView tilefuzz::createTileBuffer(OpBuilder &builder,
                                        memref::SubViewOp view,
                                        ArrayRef<int64_t> shape,
                                        const ViewPromotionOptions &options) {
  Location loc = view.getLoc();
  MemRefType viewType = view.getType();
  // Only static sizes can be dropped, so the dynamic ones match in order.
  SmallVector<OpFoldResult> sizes =
      getMixedValues(viewType.getShape(), view.getSizes(), builder);
  SmallVector<Value> unbounded = getUnboundedSizes(shape, sizes);
  auto type = MemRefType::get(shape, viewType.getElementType(),
                              MemRefLayoutAttrInterface(), options.memorySpace);
  Value buffer = options.allocate
                     ? options.allocate(builder, loc, type, unbounded)
                     : memref::AllocOp::create(builder, loc, type, unbounded);
  PromotedView result{buffer, buffer};
  if (shape != viewType.getShape())
    result.view = createPartialView(builder, buffer, sizes);
  freeAtEndOfBlock(builder, loc, buffer, options);
  return result;
}

ViewPromotionResult tilefuzz::promoteView(RewriterBase &rewriter,
                                          const ViewPromotionPlan &plan,
                                          const ViewPromotionOptions &options) {
  OpBuilder::InsertionGuard guard(rewriter);
  memref::SubViewOp original = plan.views.front();
  rewriter.setInsertionPoint(original);
  ViewPromotionResult result;
  result.promoted = createTileBuffer(rewriter, original, plan.shape, options);
  Value tile = result.promoted.view;
  for (memref::SubViewOp view : plan.views)
    replaceMemRef(rewriter, view, tile);

  if (plan.copyIn) {
    rewriter.setInsertionPoint(plan.firstAccess);
    result.copyIn = linalg::CopyOp::create(rewriter, original.getLoc(),
                                           original.getResult(), tile);
  }
  if (plan.copyOut) {
    rewriter.setInsertionPointAfter(plan.lastAccess);
    result.copyOut = linalg::CopyOp::create(rewriter, original.getLoc(), tile,
                                            original.getResult());
  }
  for (memref::SubViewOp view : plan.views)
    if (view->use_empty())
      rewriter.eraseOp(view);
  return result;
}
