// A pass with one faulty pattern among sound ones.

#include "tests/faults/Fault.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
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

} // namespace

static void expandArithmetic(func::FuncOp function) {
  RewritePatternSet patterns(function.getContext());
  patterns.add<SubtractByNegation, SubtractByComplement,
               ExtremumToSelect<arith::MaxSIOp, arith::CmpIPredicate::sgt>,
               ExtremumToSelect<arith::MinSIOp, arith::CmpIPredicate::slt>>(
      function.getContext());
  walkAndApplyPatterns(function, std::move(patterns));
}

static Fault pattern("one-pattern",
                     "Expands arithmetic, and integer subtraction wrongly",
                     expandArithmetic);
