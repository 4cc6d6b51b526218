// Passes on tensors that each lack one guard.

#include "tests/unguarded/Unguarded.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using tilefuzz::UnguardedPass;

namespace {

/// Lacks: the permutations are inverses.
struct CancelTransposes : OpRewritePattern<linalg::TransposeOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(linalg::TransposeOp op,
                                PatternRewriter &rewriter) const override {
    auto inner = op.getInput().getDefiningOp<linalg::TransposeOp>();
    if (!inner || inner.getInput().getType() != op.getInit().getType())
      return failure();
    rewriter.replaceOp(op, inner.getInput());
    return success();
  }
};
const UnguardedPass<CancelTransposes> cancelTransposes("cancel-transposes");

/// Lacks: the matmul has no other user.
struct AccumulateIntoBias : OpRewritePattern<linalg::AddOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(linalg::AddOp op,
                                PatternRewriter &rewriter) const override {
    auto matmul = op.getInputs()[0].getDefiningOp<linalg::MatmulOp>();
    Value bias = op.getInputs()[1];
    if (!matmul || op->getNumResults() != 1 ||
        bias.getType() != matmul.getType(0) ||
        op.getType(0) != bias.getType() ||
        !DominanceInfo().properlyDominates(bias, matmul))
      return failure();
    auto fill = matmul.getOutputs()[0].getDefiningOp<linalg::FillOp>();
    if (!fill || !matchPattern(fill.value(), m_Zero()))
      return failure();
    rewriter.modifyOpInPlace(matmul,
                             [&] { matmul.setDpsInitOperand(0, bias); });
    rewriter.replaceOp(op, matmul->getResults());
    return success();
  }
};
const UnguardedPass<AccumulateIntoBias>
    accumulateIntoBias("accumulate-into-bias");

/// Lacks: the constant is one.
struct DropScaling : OpRewritePattern<linalg::MulOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(linalg::MulOp op,
                                PatternRewriter &rewriter) const override {
    auto fill = op.getInputs()[1].getDefiningOp<linalg::FillOp>();
    if (!fill || !matchPattern(fill.value(), m_Constant()) ||
        op->getNumResults() != 1 ||
        op.getInputs()[0].getType() != op.getType(0))
      return failure();
    rewriter.replaceOp(op, op.getInputs()[0]);
    return success();
  }
};
const UnguardedPass<DropScaling> dropScaling("drop-scaling");

/// Lacks: the strides are equal.
struct ForwardSlice : OpRewritePattern<tensor::ExtractSliceOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(tensor::ExtractSliceOp op,
                                PatternRewriter &rewriter) const override {
    auto insert = op.getSource().getDefiningOp<tensor::InsertSliceOp>();
    if (!insert || insert.getSourceType() != op.getType() ||
        insert.getMixedOffsets() != op.getMixedOffsets() ||
        insert.getMixedSizes() != op.getMixedSizes())
      return failure();
    rewriter.replaceOp(op, insert.getSource());
    return success();
  }
};
const UnguardedPass<ForwardSlice> forwardSlice("forward-slice");

/// Lacks: the indexing maps are equal.
struct ElideCopy : OpRewritePattern<linalg::GenericOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(linalg::GenericOp op,
                                PatternRewriter &rewriter) const override {
    if (!op.hasPureTensorSemantics() || !op.isSingleInputOutput() ||
        !op.isAllParallelLoops() ||
        op.getInputs()[0].getType() != op.getType(0) ||
        !llvm::all_of(op.getIndexingMapsArray(),
                      [](AffineMap map) { return map.isPermutation(); }) ||
        op.getBody()->getTerminator()->getOperand(0) !=
            op.getBody()->getArgument(0))
      return failure();
    rewriter.replaceOp(op, op.getInputs()[0]);
    return success();
  }
};
const UnguardedPass<ElideCopy> elideCopy("elide-copy");

/// Lacks: the size is static.
struct FillByLoop : OpRewritePattern<linalg::FillOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(linalg::FillOp op,
                                PatternRewriter &rewriter) const override {
    auto type = dyn_cast<RankedTensorType>(op.output().getType());
    if (!type || type.getRank() != 1 ||
        type.getElementType() != op.value().getType())
      return failure();
    auto index = [&](int64_t number) {
      return arith::ConstantIndexOp::create(rewriter, op.getLoc(), number);
    };
    Value zero = index(0);
    Value one = index(1);
    Value size = index(type.getDimSize(0));
    rewriter.replaceOpWithNewOp<scf::ForOp>(
        op, zero, size, one, op.output(),
        [&](OpBuilder &body, Location loc, Value at, ValueRange carried) {
          Value next =
              tensor::InsertOp::create(body, loc, op.value(), carried[0], at);
          scf::YieldOp::create(body, loc, next);
        });
    return success();
  }
};
const UnguardedPass<FillByLoop> fillByLoop("fill-by-loop");

} // namespace
