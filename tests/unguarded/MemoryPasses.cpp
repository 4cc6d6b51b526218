// Passes on buffers and loops that each lack one guard.

#include "tests/unguarded/Unguarded.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using tilefuzz::UnguardedPass;

namespace {

/// Lacks: nothing in between writes through an alias.
struct ForwardStore : OpRewritePattern<memref::LoadOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(memref::LoadOp op,
                                PatternRewriter &rewriter) const override {
    for (Operation *earlier = op->getPrevNode(); earlier;
         earlier = earlier->getPrevNode()) {
      auto store = dyn_cast<memref::StoreOp>(earlier);
      if (store && store.getMemRef() == op.getMemRef() &&
          llvm::equal(store.getIndices(), op.getIndices())) {
        rewriter.replaceOp(op, store.getValue());
        return success();
      }
      if (earlier->getNumRegions() > 0 ||
          (!isMemoryEffectFree(earlier) &&
           llvm::is_contained(earlier->getOperands(), op.getMemRef())))
        break;
    }
    return failure();
  }
};
const UnguardedPass<ForwardStore> forwardStore("forward-store");

/// Lacks: the loop does not write the buffer.
struct HoistLoad : OpRewritePattern<memref::LoadOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(memref::LoadOp op,
                                PatternRewriter &rewriter) const override {
    auto loop = dyn_cast<scf::ForOp>(op->getParentOp());
    if (!loop || !loop.getStaticTripCount() ||
        loop.getStaticTripCount()->isZero() ||
        !llvm::all_of(op->getOperands(), [&](Value operand) {
          return loop.isDefinedOutsideOfLoop(operand);
        }))
      return failure();
    rewriter.moveOpBefore(op, loop);
    return success();
  }
};
const UnguardedPass<HoistLoad> hoistLoad("hoist-load");

/// Lacks: the number of trips is even.
struct UnrollTwice : OpRewritePattern<scf::ForOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(scf::ForOp op,
                                PatternRewriter &rewriter) const override {
    if (op.getNumResults() > 0 || !op.getStaticTripCount() ||
        !op.getStep().getType().isIndex())
      return failure();
    Location loc = op.getLoc();
    Value step = op.getStep();
    Value doubled = arith::AddIOp::create(rewriter, loc, step, step);
    SmallVector<Operation *> body(
        llvm::make_pointer_range(op.getBody()->without_terminator()));
    rewriter.setInsertionPoint(op.getBody()->getTerminator());
    IRMapping next;
    next.map(op.getInductionVar(),
             arith::AddIOp::create(rewriter, loc, op.getInductionVar(), step));
    for (Operation *each : body)
      rewriter.clone(*each, next);
    rewriter.modifyOpInPlace(op, [&] { op.setStep(doubled); });
    return success();
  }
};
const UnguardedPass<UnrollTwice> unrollTwice("unroll-twice");

} // namespace
