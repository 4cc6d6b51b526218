// Applies the stock vector patterns that only the transform dialect exposes.
// Without them, what the stock vectorizer makes of a matmul cannot reach SME.

#include "passes/lowering/OwnSteps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;

namespace {

struct PrepareVectorsPass : PassWrapper<PrepareVectorsPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PrepareVectorsPass)

  StringRef getArgument() const override { return "tilefuzz-prepare-vectors"; }
  StringRef getDescription() const override {
    return "Turn vector contractions into outer products, and expand scans";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect, ub::UBDialect>();
  }

  void runOnOperation() override {
    RewritePatternSet raising(&getContext());
    vector::populateVectorTransferPermutationMapLoweringPatterns(raising);
    vector::populateSinkVectorOpsPatterns(raising);
    vector::populateVectorReductionToContractPatterns(raising);
    // A contraction must absorb its broadcasts before it is lowered.
    RewritePatternSet lowering(&getContext());
    vector::populateVectorContractLoweringPatterns(
        lowering, vector::VectorContractLowering::OuterProduct, /*benefit=*/1,
        /*disableOuterProductLowering=*/true);
    vector::populateVectorScanLoweringPatterns(lowering);
    if (failed(applyPatternsGreedily(getOperation(), std::move(raising))) ||
        failed(applyPatternsGreedily(getOperation(), std::move(lowering)))) {
      getOperation()->emitError("the vector patterns did not converge");
      signalPassFailure();
    }
  }
};

} // namespace

void tilefuzz::registerPrepareVectorsPass() {
  PassRegistration<PrepareVectorsPass>();
}
