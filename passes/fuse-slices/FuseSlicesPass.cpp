// The tilefuzz-fuse-slices pass: repeats the three rewrites until none applies.

#include "passes/fuse-slices/Tensors.h"
#include "tilefuzz/FuseSlices.h"
#include "tilefuzz/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionKindInterface.h"

namespace tilefuzz {
#define GEN_PASS_DEF_FUSESLICESPASS
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::slices;
using linalg::LinalgOp;

/// Returns the linalg ops on tensors below `root`, in order. It leaves out
/// graph regions and unreachable blocks, where a value may depend on itself.
static SmallVector<LinalgOp> collectOps(Operation *root) {
  DominanceInfo dominance(root);
  SmallVector<LinalgOp> ops;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op == root)
      return WalkResult::advance();
    if (!dominance.isReachableFromEntry(op->getBlock()) ||
        (mayBeGraphRegion(*op->getParentRegion()) &&
         !op->hasTrait<OpTrait::IsIsolatedFromAbove>()))
      return WalkResult::skip();
    if (auto linalgOp = dyn_cast<LinalgOp>(op); linalgOp && op->getNumResults())
      ops.push_back(linalgOp);
    return WalkResult::advance();
  });
  return ops;
}

static bool isInDeeperLoop(Operation *op, Operation *than) {
  for (; op->getParentRegion() != than->getParentRegion();
       op = op->getParentOp())
    if (asTensorLoop(op->getParentOp()))
      return true;
  return false;
}

namespace {

/// Every rewrite takes an op deeper or uses up a slice, so the sweeps end.
class Driver : RewriterBase::Listener {
public:
  explicit Driver(Operation *root)
      : root(root), rewriter(root->getContext(), this) {}

  FuseSlicesResult run(const FuseSlicesOptions &options);

private:
  void notifyOperationErased(Operation *op) override { erased.insert(op); }

  bool sweepProducers();
  bool sweepConsumers();
  bool fuseThroughSlice(LinalgOp op);
  bool fuseThroughInit(LinalgOp op);
  bool fuseAsConsumer(LinalgOp op);

  template <typename Plan, typename Apply>
  bool attempt(Operation *op, StringRef what, PlanOr<Plan> plan, Apply apply,
               unsigned &counter, bool isReal = true);

  Operation *root;
  IRRewriter rewriter;
  FuseSlicesResult result;
  /// The ops that the current sweep has erased.
  llvm::DenseSet<Operation *> erased;
  /// Why the latest sweeps declined.
  llvm::SetVector<std::pair<Operation *, StringAttr>> reasons;
};

} // namespace

template <typename Plan, typename Apply>
bool Driver::attempt(Operation *op, StringRef what, PlanOr<Plan> plan,
                     Apply apply, unsigned &counter, bool isReal) {
  if (!plan) {
    reasons.insert({op, rewriter.getStringAttr("not fused " + what + ": " +
                                               plan.declined().reason)});
    return false;
  }
  auto rewrite = [&] {
    apply(rewriter, *plan);
    ++counter;
  };
  if (isReal)
    return performRewrite(op, "tilefuzz-fuse-slices", rewrite);
  rewrite();
  return true;
}

bool Driver::fuseThroughSlice(LinalgOp op) {
  for (Operation *user : op->getUsers())
    if (auto slice = dyn_cast<tensor::ExtractSliceOp>(user);
        slice &&
        attempt(op, "through a slice", planSliceFusion(slice), applySliceFusion,
                result.slices, isInDeeperLoop(slice, op)))
      return true;
  return false;
}

bool Driver::fuseThroughInit(LinalgOp op) {
  for (OpOperand &use : op->getUses())
    if (std::optional<unsigned> index = getInitIndex(use);
        index && attempt(op, "through a loop's init",
                         planInitFusion(asTensorLoop(use.getOwner()), *index),
                         applyInitFusion, result.inits))
      return true;
  return false;
}

bool Driver::fuseAsConsumer(LinalgOp op) {
  llvm::SetVector<Operation *> found;
  for (Value operand : op->getOperands())
    if (LoopLikeOpInterface loop = asTensorLoop(operand.getDefiningOp());
        loop && loop->getBlock() == op->getBlock())
      found.insert(loop);
  // The latest loop comes first: the others need not move for it.
  SmallVector<Operation *> loops(found.begin(), found.end());
  llvm::sort(loops, [](Operation *lhs, Operation *rhs) {
    return rhs->isBeforeInBlock(lhs);
  });
  return llvm::any_of(loops, [&](Operation *loop) {
    return attempt(op, "as a consumer",
                   planConsumerFusion(op, asTensorLoop(loop)),
                   applyConsumerFusion, result.consumers);
  });
}

/// Users go first, so that a producer sees all its slices, and equal ones share
/// a tile.
bool Driver::sweepProducers() {
  erased.clear();
  bool changed = false;
  SmallVector<LinalgOp> ops = collectOps(root);
  for (LinalgOp op : llvm::reverse(ops))
    while (!erased.contains(op) &&
           (fuseThroughInit(op) || fuseThroughSlice(op)))
      changed = true;
  return changed;
}

bool Driver::sweepConsumers() {
  erased.clear();
  bool changed = false;
  for (LinalgOp op : collectOps(root))
    changed |= !erased.contains(op) && fuseAsConsumer(op);
  return changed;
}

FuseSlicesResult Driver::run(const FuseSlicesOptions &options) {
  for (bool changed = true; changed;) {
    reasons.clear();
    changed = options.producers && sweepProducers();
    changed |= options.consumers && sweepConsumers();
  }
  // The last sweeps changed nothing, so their reasons are the final ones.
  if (options.remarks)
    for (auto [op, reason] : reasons)
      emitRemark(op->getLoc(), reason.getValue());
  return result;
}

FuseSlicesResult tilefuzz::fuseSlices(Operation *root,
                                      const FuseSlicesOptions &options) {
  return Driver(root).run(options);
}

namespace {

struct FuseSlicesPass : tilefuzz::impl::FuseSlicesPassBase<FuseSlicesPass> {
  using Base::Base;

  void runOnOperation() override {
    fuseSlices(getOperation(), {producers, consumers, remarks});
  }
};

} // namespace
