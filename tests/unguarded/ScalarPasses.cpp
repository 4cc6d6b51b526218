// Passes on scalars that each lack one guard.

#include "tests/unguarded/Unguarded.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using tilefuzz::UnguardedPass;

namespace {

/// Lacks: an even divisor has no other factor.
struct DivideByShift : OpRewritePattern<arith::DivUIOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(arith::DivUIOp op,
                                PatternRewriter &rewriter) const override {
    APInt divisor;
    if (!op.getType().isSignlessInteger() ||
        !matchPattern(op.getRhs(), m_ConstantInt(&divisor)) ||
        divisor.isZero() || divisor[0])
      return failure();
    Value bits = arith::ConstantIntOp::create(
        rewriter, op.getLoc(), op.getType(), divisor.countr_zero());
    rewriter.replaceOpWithNewOp<arith::ShRUIOp>(op, op.getLhs(), bits);
    return success();
  }
};
const UnguardedPass<DivideByShift> divideByShift("divide-by-shift");

/// Lacks: the comparison is signed.
struct SelectToMax : OpRewritePattern<arith::SelectOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(arith::SelectOp op,
                                PatternRewriter &rewriter) const override {
    using enum arith::CmpIPredicate;
    auto compare = op.getCondition().getDefiningOp<arith::CmpIOp>();
    if (!compare || compare.getLhs() != op.getTrueValue() ||
        compare.getRhs() != op.getFalseValue() ||
        !llvm::is_contained({sgt, sge, ugt, uge}, compare.getPredicate()))
      return failure();
    rewriter.replaceOpWithNewOp<arith::MaxSIOp>(op, op.getTrueValue(),
                                                op.getFalseValue());
    return success();
  }
};
const UnguardedPass<SelectToMax> selectToMax("select-to-max");

/// Lacks: the float holds every value of the integer.
struct CancelConversions : OpRewritePattern<arith::FPToSIOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(arith::FPToSIOp op,
                                PatternRewriter &rewriter) const override {
    auto inner = op.getIn().getDefiningOp<arith::SIToFPOp>();
    if (!inner || inner.getIn().getType() != op.getType())
      return failure();
    rewriter.replaceOp(op, inner.getIn());
    return success();
  }
};
const UnguardedPass<CancelConversions> cancelConversions("cancel-conversions");

} // namespace
