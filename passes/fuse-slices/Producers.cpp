// Fuses a producer through one slice, or through one loop's init.

#include "passes/fuse-slices/Tensors.h"
#include "passes/fuse-slices/Tiles.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::slices;
using linalg::LinalgOp;
using tensor::ExtractSliceOp;

/// Each slice may get a copy of its producer, and that copy slices the producer
/// before it, so a chain of stencils would otherwise grow exponentially.
constexpr int64_t maxSlices = 32;

/// Whether `test` holds for `slice`, or for a slice of it at any depth.
static bool anyInChain(ExtractSliceOp slice,
                       function_ref<bool(ExtractSliceOp)> test) {
  SmallVector<ExtractSliceOp> pending = {slice};
  while (!pending.empty()) {
    ExtractSliceOp next = pending.pop_back_val();
    if (test(next))
      return true;
    for (Operation *user : next->getUsers())
      if (auto inner = dyn_cast<ExtractSliceOp>(user))
        pending.push_back(inner);
  }
  return false;
}

static bool runsOnce(LoopLikeOpInterface loop, IndexAlgebra &algebra) {
  SmallVector<Value> inductionVars = *loop.getLoopInductionVars();
  return llvm::all_of(inductionVars, [&](Value inductionVar) {
    std::optional<LoopRange> range = algebra.getLoopRange(inductionVar);
    return range && !range->count;
  });
}

/// A slice beside its producer is only a step on the way to a loop.
static std::optional<Declined> checkSameLevel(ExtractSliceOp slice,
                                              LinalgOp producer) {
  if (!llvm::all_of(producer->getResults(),
                    [&](Value result) { return isOnlyReader(slice, result); }))
    return decline(
        "the slice is in no deeper loop, and the op has other users");
  bool leadsToLoop = anyInChain(slice, [](ExtractSliceOp next) {
    return next->getParentOfType<scf::ForOp>() ||
           next->getParentOfType<scf::ForallOp>() ||
           llvm::any_of(next->getUsers(), asTensorLoop);
  });
  if (!leadsToLoop)
    return decline("the slice leads to no loop");
  return std::nullopt;
}

static std::optional<Declined>
checkPlace(ExtractSliceOp slice, LinalgOp producer, IndexAlgebra &algebra) {
  bool entersLoop = false;
  Operation *outermostRepeating = nullptr;
  for (Operation *op = slice;
       op->getParentRegion() != producer->getParentRegion();) {
    op = op->getParentOp();
    LoopLikeOpInterface loop = asTensorLoop(op);
    if (!loop && !isa<scf::IfOp>(op))
      return decline("the slice is inside " + op->getName().getStringRef());
    entersLoop |= bool(loop);
    if (loop && !runsOnce(loop, algebra))
      outermostRepeating = op;
  }
  if (!entersLoop)
    return checkSameLevel(slice, producer);
  auto moves = [&](ExtractSliceOp next) {
    return llvm::any_of(getTile(next), [&](const SliceRange &range) {
      return variesIn(range, outermostRepeating, algebra);
    });
  };
  if (outermostRepeating && !anyInChain(slice, moves))
    return decline("every iteration would compute the same tile");
  return std::nullopt;
}

/// A slice that nothing reads may be out of bounds, but its tile may not.
static bool isReadOnlyUnderCondition(ExtractSliceOp slice) {
  auto isCertain = [&](Operation *user) {
    if (isa<ExtractSliceOp, tensor::DimOp>(user))
      return false;
    for (; user->getParentRegion() != slice->getParentRegion();
         user = user->getParentOp())
      if (LoopLikeOpInterface loop = asTensorLoop(user->getParentOp());
          !loop || loop.getStaticTripCount().value_or(APInt(1, 1)).isZero())
        return false;
    return true;
  };
  return !anyInChain(slice, [&](ExtractSliceOp next) {
    return llvm::any_of(next->getUsers(), isCertain);
  });
}

static bool needsTile(ExtractSliceOp slice, const IterationTile &tile,
                      IndexAlgebra &algebra) {
  return llvm::all_of_zip(
      getIterationTile(cast<OpResult>(slice.getSource()), getTile(slice)), tile,
      [&](const auto &lhs, const auto &rhs) {
        if (!lhs || !rhs)
          return !lhs && !rhs;
        return lhs->dropped == rhs->dropped &&
               isa<Value>(lhs->size) == isa<Value>(rhs->size) &&
               areEqual(*lhs, *rhs, algebra);
      });
}

PlanOr<SliceFusionPlan> tilefuzz::planSliceFusion(ExtractSliceOp slice) {
  auto producer = slice.getSource().getDefiningOp<LinalgOp>();
  if (!producer)
    return decline("the slice is not of a linalg op");
  if (std::optional<Declined> declined = checkMovable(producer))
    return *declined;
  if (llvm::count_if(producer->getUsers(), llvm::IsaPred<ExtractSliceOp>) >
      maxSlices)
    return decline("the op has more than " + Twine(maxSlices) + " slices");
  if (isReadOnlyUnderCondition(slice))
    return decline("a condition may be what keeps the slice within bounds");
  IndexAlgebra algebra(slice);
  if (std::optional<Declined> declined = checkPlace(slice, producer, algebra))
    return *declined;

  auto getIterations = [&](ExtractSliceOp of) {
    return getIterationTile(cast<OpResult>(of.getSource()),
                            getTile(of, algebra));
  };
  SliceFusionPlan plan{producer, getIterations(slice)};
  for (Operation *user : producer->getUsers())
    if (auto other = dyn_cast<ExtractSliceOp>(user);
        other && other->getBlock() == slice->getBlock() &&
        needsTile(other, plan.tile, algebra))
      plan.slices.push_back(other);
  llvm::sort(plan.slices, [](ExtractSliceOp lhs, ExtractSliceOp rhs) {
    return lhs->isBeforeInBlock(rhs);
  });
  // Only the first slice's offsets are sure to be defined in time.
  plan.tile = getIterations(plan.slices.front());
  if (std::optional<Declined> declined =
          checkIterationTile(producer, plan.tile))
    return *declined;
  return plan;
}

LinalgOp tilefuzz::applySliceFusion(RewriterBase &rewriter,
                                    const SliceFusionPlan &plan) {
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(plan.slices.front());
  SmallVector<Value> known(plan.producer->getNumOperands());
  LinalgOp tiled = createTiledOp(rewriter, plan.producer, plan.tile, known);
  for (ExtractSliceOp slice : plan.slices) {
    unsigned number = cast<OpResult>(slice.getSource()).getResultNumber();
    rewriter.replaceOp(slice, tiled->getResult(number));
  }
  eraseIfUnread(rewriter, plan.producer);
  return tiled;
}

PlanOr<InitFusionPlan> tilefuzz::planInitFusion(LoopLikeOpInterface loop,
                                                unsigned index) {
  PlanOr<CarriedTile> carried = findCarriedTile(loop, index);
  if (!carried)
    return carried.declined();
  Value init = loop.getInits()[index];
  auto producer = init.getDefiningOp<LinalgOp>();
  if (!producer)
    return decline("the loop does not start from a linalg op");
  if (std::optional<Declined> declined = checkMovable(producer))
    return *declined;
  if (!carried->confined)
    return decline("an iteration may read outside its own tile");
  if (std::optional<Declined> declined = checkPartition(*carried))
    return *declined;

  auto result = cast<OpResult>(init);
  SmallVector<IterationTile, 1> tiles;
  if (!carried->write)
    tiles.push_back(getIterationTile(result, carried->tile));
  for (ExtractSliceOp read : carried->reads)
    tiles.push_back(getIterationTile(result, getTile(read, carried->tile)));
  for (const IterationTile &tile : tiles)
    if (std::optional<Declined> declined = checkIterationTile(producer, tile))
      return *declined;
  return InitFusionPlan{*carried};
}

SmallVector<LinalgOp> tilefuzz::applyInitFusion(RewriterBase &rewriter,
                                                const InitFusionPlan &plan) {
  OpBuilder::InsertionGuard guard(rewriter);
  CarriedTile carried = materialize(rewriter, plan.carried);
  OpOperand &loopInit = carried.loop.getInitsMutable()[carried.index];
  auto result = cast<OpResult>(loopInit.get());
  auto producer = cast<LinalgOp>(result.getOwner());
  OpOperand *init = producer.getDpsInitOperand(result.getResultNumber());

  SmallVector<LinalgOp> tiledOps;
  for (ExtractSliceOp read : carried.reads) {
    // An op that works in place goes on doing so.
    SmallVector<Value> known;
    for (OpOperand &operand : producer->getOpOperands()) {
      bool isAlias = producer.isDpsInput(&operand) && readAlike(operand, *init);
      known.push_back(&operand == init || isAlias ? read.getResult() : Value());
    }
    rewriter.setInsertionPointAfter(read);
    LinalgOp tiled = createTiledOp(
        rewriter, producer,
        getIterationTile(result, getTile(read, carried.tile)), known);
    rewriter.replaceAllUsesExcept(
        read, tiled->getResult(result.getResultNumber()), tiled);
    tiledOps.push_back(tiled);
  }

  rewriter.setInsertionPoint(carried.loop);
  Value start = unshareEmpty(rewriter, init->get());
  rewriter.modifyOpInPlace(carried.loop, [&] { loopInit.set(start); });
  eraseIfUnread(rewriter, producer);
  return tiledOps;
}
