// Calls the stock decompositions that only the transform dialect exposes.

#include "passes/lowering/OwnSteps.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;

static LogicalResult decompose(RewriterBase &rewriter, Operation *op) {
  rewriter.setInsertionPoint(op);
  if (auto pack = dyn_cast<linalg::PackOp>(op))
    return linalg::lowerPack(rewriter, pack,
                             /*lowerPadLikeWithInsertSlice=*/false);
  if (auto unpack = dyn_cast<linalg::UnPackOp>(op))
    return linalg::lowerUnPack(rewriter, unpack,
                               /*lowerUnpadLikeWithExtractSlice=*/false);
  auto softmax = cast<linalg::SoftmaxOp>(op);
  if (!softmax.hasPureTensorSemantics())
    return failure();
  FailureOr<SmallVector<Value>> results = softmax.decomposeOperation(rewriter);
  if (succeeded(results))
    rewriter.replaceOp(op, *results);
  return results;
}

namespace {

struct DecomposePass : PassWrapper<DecomposePass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DecomposePass)

  StringRef getArgument() const override { return "tilefuzz-decompose"; }
  StringRef getDescription() const override {
    return "Decompose linalg.pack, linalg.unpack and linalg.softmax";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<affine::AffineDialect, arith::ArithDialect,
                    math::MathDialect, tensor::TensorDialect>();
  }

  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    getOperation()->walk([&](Operation *op) {
      if (!isa<linalg::PackOp, linalg::UnPackOp, linalg::SoftmaxOp>(op) ||
          succeeded(decompose(rewriter, op)))
        return;
      op->emitOpError("has no stock decomposition in this form");
      signalPassFailure();
    });
  }
};

} // namespace

void tilefuzz::registerDecomposePass() { PassRegistration<DecomposePass>(); }
