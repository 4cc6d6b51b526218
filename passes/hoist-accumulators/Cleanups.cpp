// Clears away what stock tiling, vectorization and bufferization leave in a
// loop, and that would hold its accumulator there.

#include "passes/hoist-accumulators/Transfers.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace tilefuzz;

void tilefuzz::removeSelfCopies(RewriterBase &rewriter, Operation *root) {
  root->walk([&](Operation *op) {
    if (isa<memref::CopyOp, linalg::CopyOp>(op) && op->getNumResults() == 0 &&
        isSameValue(op->getOperand(0), op->getOperand(1)))
      return rewriter.eraseOp(op);
    auto insert = dyn_cast<tensor::InsertSliceOp>(op);
    if (!insert)
      return;
    auto extract = insert.getSource().getDefiningOp<tensor::ExtractSliceOp>();
    if (!extract || extract.getSource() != insert.getDest() ||
        !isSameSlice(extract, insert))
      return;
    rewriter.replaceOp(insert, insert.getDest());
    if (extract->use_empty())
      rewriter.eraseOp(extract);
  });
}

void tilefuzz::forwardSliceSizes(RewriterBase &rewriter, scf::ForOp loop) {
  for (Operation &op : llvm::make_early_inc_range(*loop.getBody())) {
    if (!isa<tensor::DimOp, memref::DimOp>(op))
      continue;
    Operation *source = op.getOperand(0).getDefiningOp();
    std::optional<int64_t> dim = getConstantIntValue(op.getOperand(1));
    if (!dim ||
        !isa_and_nonnull<tensor::ExtractSliceOp, memref::SubViewOp>(source))
      continue;
    // The dimensions that a slice drops are static.
    auto type = cast<ShapedType>(op.getOperand(0).getType());
    if (*dim >= 0 && *dim < type.getRank() && type.isDynamicDim(*dim))
      rewriter.replaceOp(&op, cast<OffsetSizeAndStrideOpInterface>(source)
                                  .getSizes()[type.getDynamicDimIndex(*dim)]);
  }
}
