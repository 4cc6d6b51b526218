// Passes with one faulty pattern.

#include "tests/faults/Fault.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;
using namespace tilefuzz;

namespace {

/// a - b to a + -b.
struct SubtractByNegation : OpRewritePattern<arith::SubFOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::SubFOp op,
                                PatternRewriter &rewriter) const override {
    Value negated = arith::NegFOp::create(rewriter, op.getLoc(), op.getRhs());
    rewriter.replaceOpWithNewOp<arith::AddFOp>(op, op.getLhs(), negated);
    return success();
  }
};

template <typename OpT, arith::CmpIPredicate Predicate>
struct ExtremumToSelect : OpRewritePattern<OpT> {
  using OpRewritePattern<OpT>::OpRewritePattern;
  LogicalResult matchAndRewrite(OpT op,
                                PatternRewriter &rewriter) const override {
    Value lhs = op.getLhs(), rhs = op.getRhs();
    Value first =
        arith::CmpIOp::create(rewriter, op.getLoc(), Predicate, lhs, rhs);
    rewriter.replaceOpWithNewOp<arith::SelectOp>(op, first, lhs, rhs);
    return success();
  }
};

/// a - b to a + ~b, which is one too few.
struct SubtractByComplement : OpRewritePattern<arith::SubIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::SubIOp op,
                                PatternRewriter &rewriter) const override {
    if (!op.getType().isInteger())
      return failure();
    Location loc = op.getLoc();
    Value ones = arith::ConstantIntOp::create(rewriter, loc, op.getType(), -1);
    Value complement = arith::XOrIOp::create(rewriter, loc, op.getRhs(), ones);
    rewriter.replaceOpWithNewOp<arith::AddIOp>(op, op.getLhs(), complement);
    return success();
  }
};

/// Counts an attribute of each subtraction up to `Last`, one step at a time.
template <int64_t Last>
struct CountUp : OpRewritePattern<arith::SubIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::SubIOp op,
                                PatternRewriter &rewriter) const override {
    auto count = op->getAttrOfType<IntegerAttr>("count");
    int64_t next = count ? count.getInt() + 1 : 0;
    if (next > Last)
      return failure();
    auto copy =
        arith::SubIOp::create(rewriter, op.getLoc(), op.getLhs(), op.getRhs());
    // Without a last step it goes round, so that memory does not fill.
    copy->setAttr("count", rewriter.getI64IntegerAttr(
                               Last == INT64_MAX ? next % 2 : next));
    rewriter.replaceOp(op, copy);
    return success();
  }
};

} // namespace

static void expandArithmetic(func::FuncOp function) {
  RewritePatternSet patterns(function.getContext());
  patterns.add<SubtractByNegation, SubtractByComplement,
               ExtremumToSelect<arith::MaxSIOp, arith::CmpIPredicate::sgt>,
               ExtremumToSelect<arith::MinSIOp, arith::CmpIPredicate::slt>>(
      function.getContext());
  walkAndApplyPatterns(function, std::move(patterns));
}

template <int64_t Last>
static void countUp(func::FuncOp function) {
  RewritePatternSet patterns(function.getContext());
  patterns.add<CountUp<Last>>(function.getContext());
  std::ignore = applyPatternsGreedily(function, std::move(patterns));
}

static Fault runaway("runaway", "Rewrites an integer subtraction for ever",
                     countUp<INT64_MAX>);
static Fault tedious("tedious",
                     "Is right, but rewrites a subtraction very often",
                     countUp<100'000>);
static Fault pattern("one-pattern",
                     "Expands arithmetic, and integer subtraction wrongly",
                     expandArithmetic);
