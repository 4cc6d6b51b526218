// tilefuzz-vectorize: vectorizes each linalg op of a function.

#include "tilefuzz/HoistBuffers.h"
#include "tilefuzz/Passes.h"
#include "tilefuzz/Vectorize.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace tilefuzz {
#define GEN_PASS_DEF_VECTORIZE
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

using namespace mlir;
using namespace tilefuzz;

/// Buffers were hoisted before this pass, so it hoists those that it adds.
static void vectorize(RewriterBase &rewriter, const VectorizationPlan &plan) {
  for (memref::AllocOp buffer : applyVectorization(rewriter, plan).buffers)
    if (PlanOr<BufferHoistingPlan> hoisting = planBufferHoisting(buffer))
      hoistBuffer(rewriter, *hoisting);
}

namespace {

struct VectorizePass : tilefuzz::impl::VectorizeBase<VectorizePass> {
  using Base::Base;

  LogicalResult initialize(MLIRContext *context) override {
    for (const Option<unsigned> *tiles : {&tileRows, &tileColumns})
      if (!llvm::is_contained({1U, 2U, 4U}, tiles->getValue()))
        return emitError(UnknownLoc::get(context))
               << getArgument() << ": " << tiles->ArgStr
               << " must be 1, 2 or 4, not " << tiles->getValue();
    return success();
  }

  void runOnOperation() override {
    VectorizationOptions options{tileRows, tileColumns, scalable, mayAliasArgs};
    IRRewriter rewriter(&getContext());
    getOperation().walk([&](linalg::LinalgOp op) {
      PlanOr<VectorizationPlan> plan = planVectorization(op, options);
      if (plan)
        performRewrite(op, getArgument(), [&] { vectorize(rewriter, *plan); });
      else if (remarks)
        emitRemark(op.getLoc(), "not vectorized: ") << plan.declined().reason;
    });
  }
};

} // namespace
