// An example plugin with a defect: it rewrites subtractions as additions.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;

namespace {

/// a - b becomes a + -b.
struct FloatSubtraction : OpRewritePattern<arith::SubFOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(arith::SubFOp op,
                                PatternRewriter &rewriter) const override {
    Value negated = arith::NegFOp::create(rewriter, op.getLoc(), op.getRhs());
    rewriter.replaceOpWithNewOp<arith::AddFOp>(op, op.getLhs(), negated);
    return success();
  }
};

/// a - b becomes a + ~b, which is one too few.
struct IntegerSubtraction : OpRewritePattern<arith::SubIOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(arith::SubIOp op,
                                PatternRewriter &rewriter) const override {
    if (!op.getType().isSignlessInteger())
      return failure();
    Location loc = op.getLoc();
    Value ones = arith::ConstantIntOp::create(rewriter, loc, op.getType(), -1);
    Value flipped = arith::XOrIOp::create(rewriter, loc, op.getRhs(), ones);
    rewriter.replaceOpWithNewOp<arith::AddIOp>(op, op.getLhs(), flipped);
    return success();
  }
};

struct Negations : PassWrapper<Negations, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Negations)

  StringRef getArgument() const override { return "negations"; }

  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    patterns.add<FloatSubtraction, IntegerSubtraction>(&getContext());
    walkAndApplyPatterns(getOperation(), std::move(patterns));
  }
};

} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "negations", "1",
          [] { PassRegistration<Negations>(); }};
}
