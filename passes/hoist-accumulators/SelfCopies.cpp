// Removes the copies of a tile onto itself that bufferization leaves in loops.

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
