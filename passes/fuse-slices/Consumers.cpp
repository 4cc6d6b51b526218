// Fuses a consumer into the loop that computes its operands.

#include "passes/fuse-slices/Tensors.h"
#include "passes/fuse-slices/Tiles.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::slices;
using linalg::LinalgOp;

/// Returns the tile in which `value` is computed, if it is among `all`.
static const CarriedTile *findTileOf(Value value, ArrayRef<CarriedTile> all) {
  const CarriedTile *found = llvm::find_if(all, [&](const CarriedTile &tile) {
    return tile.loop->getResult(tile.index) == value;
  });
  return found == all.end() ? nullptr : found;
}

/// The iterations of `consumer` that the loop's tiles feed. Where operands
/// disagree, the first decides.
static IterationTile getIterations(LinalgOp consumer,
                                   ArrayRef<CarriedTile> all) {
  IterationTile iterations(consumer.getNumLoops());
  for (OpOperand &operand : consumer->getOpOperands()) {
    const CarriedTile *carried = findTileOf(operand.get(), all);
    if (!carried)
      continue;
    AffineMap map = consumer.getMatchingIndexingMap(&operand);
    for (auto [expr, range] : llvm::zip_equal(map.getResults(), carried->tile))
      if (auto loop = dyn_cast<AffineDimExpr>(expr);
          loop && !iterations[loop.getPosition()])
        iterations[loop.getPosition()] = range;
  }
  return iterations;
}

/// Whether `iterations` index by `expr` just the elements in `range`.
static bool usesExactly(AffineExpr expr, const SliceRange &range,
                        const IterationTile &iterations,
                        IndexAlgebra &algebra) {
  if (auto loop = dyn_cast<AffineDimExpr>(expr)) {
    const SliceRange &used = *iterations[loop.getPosition()];
    if (used.dropped != range.dropped || used.whole != range.whole)
      return false;
    return used.whole || areEqual(used, range, algebra);
  }
  return range.whole && !range.dropped && !isCut(expr, iterations);
}

static bool doTilesAgree(const ConsumerFusionPlan &plan, Operation *loop) {
  LinalgOp consumer = plan.consumer;
  IterationTile iterations = getIterations(consumer, plan.carried);
  IndexAlgebra algebra(loop);
  for (OpOperand &operand : consumer->getOpOperands()) {
    const CarriedTile *carried = findTileOf(operand.get(), plan.carried);
    if (!carried)
      continue;
    AffineMap map = consumer.getMatchingIndexingMap(&operand);
    for (auto [expr, range] : llvm::zip_equal(map.getResults(), carried->tile))
      if (!usesExactly(expr, range, iterations, algebra))
        return false;
    // Operands that are tiled along different loops, as in A * transpose(A),
    // meet only on the diagonal of the iteration space.
    for (auto [number, range] : llvm::enumerate(iterations))
      if (range && !range->whole && !map.isFunctionOfDim(number))
        return false;
  }
  return true;
}

/// Whether `op`, further down the block, can run before `loop`.
static bool canRunBefore(Operation *op, Operation *loop) {
  if (!isMemoryEffectFree(op))
    return false;
  if (isSpeculatable(op))
    return true;
  // An op with side effects, such as an assertion, may be what guards it.
  for (Operation *passed = loop; passed != op; passed = passed->getNextNode())
    if (!isMemoryEffectFree(passed))
      return false;
  return true;
}

/// Whether `use` needs the value of a result of `loop` that its init cannot
/// stand in for.
static bool needsResult(OpOperand &use) {
  return !isa<tensor::DimOp>(use.getOwner()) || use.getOperandNumber() != 0 ||
         !getUpdatedTensor(use.get());
}

static PlanOr<SmallVector<Operation *>> findHoisted(Operation *consumer,
                                                    Operation *loop) {
  llvm::SetVector<Operation *> needed;
  needed.insert(consumer);
  bool needsLoop = false;
  auto visit = [&](OpOperand *use) {
    Operation *source = use->get().getDefiningOp();
    if (source == loop)
      needsLoop |= use->getOwner() != consumer && needsResult(*use);
    else if (source && source->getBlock() == loop->getBlock() &&
             loop->isBeforeInBlock(source))
      needed.insert(source);
  };
  for (size_t next = 0; next < needed.size(); ++next) {
    Operation *op = needed[next];
    if (op != consumer && !canRunBefore(op, loop))
      return decline("the op needs a " + op->getName().getStringRef() +
                     " that cannot move above the loop");
    for (OpOperand &operand : op->getOpOperands())
      visit(&operand);
    visitUsedValuesDefinedAbove(op->getRegions(), visit);
  }
  if (needsLoop)
    return decline("the op needs a value that comes from the finished loop");
  auto hoisted = llvm::to_vector_of<Operation *>(llvm::drop_begin(needed));
  llvm::sort(hoisted, [](Operation *lhs, Operation *rhs) {
    return lhs->isBeforeInBlock(rhs);
  });
  return hoisted;
}

PlanOr<ConsumerFusionPlan>
tilefuzz::matchConsumerFusion(LinalgOp consumer, LoopLikeOpInterface loop) {
  if (consumer->getBlock() != loop->getBlock())
    return decline("the op is not in the loop's block");
  if (std::optional<Declined> declined = checkMovable(consumer))
    return *declined;
  ConsumerFusionPlan plan{consumer};
  for (OpOperand &operand : consumer->getOpOperands()) {
    auto result = dyn_cast<OpResult>(operand.get());
    if (!result || result.getOwner() != loop ||
        findTileOf(result, plan.carried))
      continue;
    PlanOr<CarriedTile> carried =
        findCarriedTile(loop, result.getResultNumber());
    if (!carried)
      return carried.declined();
    plan.carried.push_back(*carried);
  }
  if (plan.carried.empty())
    return decline("the op uses no result of the loop");
  if (!doTilesAgree(plan, loop))
    return decline("the op needs other tiles than one iteration computes");
  PlanOr<SmallVector<Operation *>> hoisted = findHoisted(consumer, loop);
  if (!hoisted)
    return hoisted.declined();
  plan.hoisted = *hoisted;
  return plan;
}

PlanOr<ConsumerFusionPlan>
tilefuzz::planConsumerFusion(LinalgOp consumer, LoopLikeOpInterface loop) {
  PlanOr<ConsumerFusionPlan> plan = matchConsumerFusion(consumer, loop);
  if (!plan)
    return plan;
  if (std::optional<Declined> declined =
          checkIterationTile(consumer, getIterations(consumer, plan->carried)))
    return *declined;
  for (const CarriedTile &carried : plan->carried)
    if (std::optional<Declined> declined = checkPartition(carried))
      return *declined;
  return plan;
}

/// Replaces `loop` by one that also carries `inits`, and leaves them unchanged.
static LoopLikeOpInterface appendInits(RewriterBase &rewriter,
                                       LoopLikeOpInterface loop,
                                       ValueRange inits) {
  if (inits.empty())
    return loop;
  if (isa<scf::ForOp>(*loop))
    return *loop.replaceWithAdditionalIterOperands(
        rewriter, inits, /*replaceInitOperandUsesInLoop=*/false);

  auto old = cast<scf::ForallOp>(*loop);
  auto outputs = llvm::to_vector_of<Value>(old.getOutputs());
  llvm::append_range(outputs, inits);
  rewriter.setInsertionPoint(old);
  auto wider = scf::ForallOp::create(
      rewriter, old.getLoc(), old.getMixedLowerBound(),
      old.getMixedUpperBound(), old.getMixedStep(), outputs, old.getMapping());
  wider->setDiscardableAttrs(old->getDiscardableAttrDictionary());
  rewriter.eraseOp(wider.getTerminator());
  rewriter.mergeBlocks(old.getBody(), wider.getBody(),
                       wider.getBody()->getArguments().drop_back(inits.size()));
  rewriter.replaceOp(old, wider.getResults().drop_back(inits.size()));
  return wider;
}

/// Returns the carried tensor that can take the consumer's result for `init` in
/// place of its own, if nothing else looks at its own.
static const CarriedTile *findReusable(OpOperand &init,
                                       ArrayRef<CarriedTile> all) {
  auto consumer = cast<LinalgOp>(init.getOwner());
  const CarriedTile *carried = findTileOf(init.get(), all);
  if (!carried || !carried->confined || !isOnlyReader(consumer, init.get()) ||
      llvm::count(consumer.getDpsInits(), init.get()) != 1)
    return nullptr;
  return carried;
}

/// Returns what a new carried tensor starts from, for the result of `init`.
static Value createStart(OpBuilder &builder, OpOperand &init,
                         ArrayRef<CarriedTile> all) {
  if (!findTileOf(init.get(), all))
    return unshareEmpty(builder, init.get());
  auto type = cast<RankedTensorType>(init.get().getType());
  Location loc = init.getOwner()->getLoc();
  SmallVector<OpFoldResult> sizes;
  for (unsigned dim = 0; dim < type.getRank(); ++dim)
    sizes.push_back(createExtent(builder, loc, init.get(), dim));
  return tensor::EmptyOp::create(builder, loc, sizes, type.getElementType());
}

/// Makes each iteration write `value` to `tile` of carried tensor `index`.
static void addWrite(RewriterBase &rewriter, LoopLikeOpInterface loop,
                     unsigned index, Value value, const TensorTile &tile) {
  OpBuilder::InsertionGuard guard(rewriter);
  Operation *end = getBody(loop)->getTerminator();
  if (auto inParallel = dyn_cast<scf::InParallelOp>(end))
    rewriter.setInsertionPointToEnd(inParallel.getBody());
  Operation *write = insertTile(rewriter, value.getLoc(), value,
                                loop.getRegionIterArgs()[index], tile);
  if (isa<scf::YieldOp>(end))
    rewriter.modifyOpInPlace(
        end, [&] { end->setOperand(index, write->getResult(0)); });
}

/// Moves above the loop all that the consumer needs, other than its tiles.
static void hoistOperands(RewriterBase &rewriter,
                          const ConsumerFusionPlan &plan, Operation *loop) {
  for (Value result : loop->getResults())
    if (isa<TensorType>(result.getType()))
      if (Value init = getUpdatedTensor(result))
        forwardDims(rewriter, result, init);
  for (Operation *op : plan.hoisted)
    rewriter.moveOpBefore(op, loop);
}

LinalgOp tilefuzz::applyConsumerFusion(RewriterBase &rewriter,
                                       const ConsumerFusionPlan &plan) {
  OpBuilder::InsertionGuard guard(rewriter);
  LinalgOp consumer = plan.consumer;
  LoopLikeOpInterface loop = plan.carried.front().loop;
  hoistOperands(rewriter, plan, loop);
  SmallVector<CarriedTile> all;
  for (const CarriedTile &carried : plan.carried)
    all.push_back(materialize(rewriter, carried));

  // Give each result of the consumer a carried tensor.
  rewriter.setInsertionPoint(loop);
  SmallVector<Value> starts;
  SmallVector<unsigned> indices;
  SmallVector<Operation *> staleWrites;
  for (OpOperand &init : consumer.getDpsInitsMutable()) {
    if (const CarriedTile *reusable = findReusable(init, all)) {
      indices.push_back(reusable->index);
      staleWrites.push_back(reusable->write);
      continue;
    }
    indices.push_back(loop->getNumResults() + starts.size());
    starts.push_back(createStart(rewriter, init, all));
  }
  loop = appendInits(rewriter, loop, starts);
  for (CarriedTile &carried : all) {
    // The new loop has new induction variables.
    carried.loop = loop;
    carried.tile = getTile(carried.write, carried.tile);
  }

  rewriter.setInsertionPoint(getBody(loop)->getTerminator());
  IterationTile iterations = getIterations(consumer, all);
  SmallVector<Value> known;
  for (Value operand : consumer->getOperands()) {
    const CarriedTile *carried = findTileOf(operand, all);
    known.push_back(carried ? carried->write->getOperand(0) : Value());
  }
  SmallVector<TensorTile> tiles;
  for (auto [init, index] : llvm::zip(consumer.getDpsInitsMutable(), indices)) {
    tiles.push_back(createOperandTile(rewriter, init, iterations));
    Value &destination = known[init.getOperandNumber()];
    if (!destination)
      destination = extractTile(rewriter, consumer.getLoc(),
                                loop.getRegionIterArgs()[index], tiles.back());
  }
  LinalgOp tiled = createTiledOp(rewriter, consumer, iterations, known);

  for (auto [number, index, tile] : llvm::enumerate(indices, tiles)) {
    addWrite(rewriter, loop, index, tiled->getResult(number), tile);
    rewriter.replaceAllUsesWith(consumer->getResult(number),
                                loop->getResult(index));
  }
  for (Operation *write : staleWrites)
    rewriter.eraseOp(write);
  eraseIfUnread(rewriter, consumer);
  return tiled;
}
