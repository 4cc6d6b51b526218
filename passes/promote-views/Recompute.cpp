// Moves the producers of a buffer into the loops that read it. Each read gets
// a private tile, so an accumulating producer starts afresh every time, and
// parallel iterations do not race.

#include "tilefuzz/PromoteViews.h"

#include "passes/common/Aliasing.h"
#include "passes/common/BufferViews.h"
#include "passes/common/StructuredOp.h"
#include "passes/promote-views/TileBuffer.h"

#include "mlir/IR/RegionKindInterface.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace tilefuzz;

/// Each read may copy the producers, which multiplies along a chain of buffers.
static constexpr size_t maxReads = 8;

static const StructuredOperand &getOutput(const StructuredOp &op) {
  return *llvm::find_if(
      op.operands, [](const StructuredOperand &use) { return use.isOutput; });
}

/// Whether `op` computes each element of `output`, and nothing else, from no
/// part of the same buffer but that element.
static bool isRecomputable(const StructuredOp &op, Value output) {
  const StructuredOperand &written = getOutput(op);
  if (!written.map.isProjectedPermutation())
    return false;
  for (AffineExpr index : written.map.getResults())
    if (!op.canSlice(cast<AffineDimExpr>(index).getPosition()))
      return false;
  return llvm::all_of(op.operands, [&](const StructuredOperand &use) {
    if (skipViews(use.memref) != skipViews(output))
      return !use.isOutput;
    return use.map == written.map && isSameView(use.memref, output);
  });
}

static PlanOr<SmallVector<StructuredOp>>
findProducers(ArrayRef<OpOperand *> uses) {
  llvm::SetVector<Operation *> writers;
  for (OpOperand *use : uses)
    if (hasEffect<MemoryEffects::Write>(use->getOwner(), use->get()))
      writers.insert(use->getOwner());
  if (writers.empty())
    return decline("nothing writes it");

  SmallVector<StructuredOp> producers;
  for (Operation *writer : writers) {
    PlanOr<StructuredOp> producer = describeStructuredOp(writer);
    if (!producer || writer->getBlock() != writers.front()->getBlock() ||
        !mayHaveSSADominance(*writer->getParentRegion()))
      return decline("its writers are not structured ops in one block");
    producers.push_back(*producer);
  }
  llvm::sort(producers, [](const StructuredOp &a, const StructuredOp &b) {
    return a.op->isBeforeInBlock(b.op);
  });
  Value output = getOutput(producers.front()).memref;
  for (const StructuredOp &producer : producers)
    if (!isRecomputable(producer, output) ||
        skipViews(output) != skipViews(uses.front()->get()))
      return decline("a tile of a producer cannot be computed on its own");
  if (!overwrites(producers.front().op, output))
    return decline("its first producer accumulates into what it held");
  return producers;
}

/// The operand through which `use` reads `output`: that of the subview that is
/// taken of it, or `use` itself. Null if that cannot be given a private tile.
static OpOperand *findRead(OpOperand *use, Value output) {
  if (isSameView(use->get(), output))
    return describeStructuredOp(use->getOwner()) ? use : nullptr;
  while (auto view = skipCasts(use->get()).getDefiningOp<memref::SubViewOp>()) {
    use = &view.getSourceMutable();
    if (!isSameView(use->get(), output))
      continue;
    bool isPlain = view.hasUnitStride() &&
                   view.getType().getRank() == view.getSourceType().getRank();
    return isPlain && canChangeLayout(view) ? use : nullptr;
  }
  return nullptr;
}

static std::optional<Declined>
planReads(ArrayRef<OpOperand *> uses, Value output, RecomputationPlan &plan) {
  Operation *lastProducer = plan.producers.back();
  llvm::SetVector<OpOperand *> reads;
  for (OpOperand *use : uses) {
    Operation *user = use->getOwner();
    if (isa<memref::DeallocOp, memref::DimOp>(user) ||
        llvm::is_contained(plan.producers, user))
      continue;
    OpOperand *read = findRead(use, output);
    if (!read)
      return decline("it is read other than in plain tiles");
    Operation *loop =
        lastProducer->getBlock()->findAncestorOpInBlock(*read->getOwner());
    if (!isa_and_nonnull<LoopLikeOpInterface>(loop) ||
        loop->isBeforeInBlock(lastProducer))
      return decline("it is read outside the loops that follow its producers");
    if (!plan.lastLoop || plan.lastLoop->isBeforeInBlock(loop))
      plan.lastLoop = loop;
    reads.insert(read);
  }
  if (reads.empty())
    return decline("nothing reads it");
  if (reads.size() > maxReads)
    return decline("it is read in too many places");
  plan.reads.assign(reads.begin(), reads.end());
  return std::nullopt;
}

/// Checks that the inputs of `producer` last until the end of the last loop.
static std::optional<Declined>
planInputs(StructuredOp producer, RecomputationPlan &plan, bool mayAliasArgs) {
  llvm::erase_if(producer.operands, [&](const StructuredOperand &use) {
    return skipViews(use.memref) == plan.buffer.getResult();
  });
  for (Operation &op : llvm::make_range(++producer.op->getIterator(),
                                        ++plan.lastLoop->getIterator())) {
    if (!canMovePast(producer, &op, mayAliasArgs))
      return decline("'" + op.getName().getStringRef() +
                     "' may change an input of its producer");
    if (needsDelay(&op, producer, mayAliasArgs) &&
        !llvm::is_contained(plan.delayedFrees, &op))
      plan.delayedFrees.push_back(&op);
  }
  return std::nullopt;
}

PlanOr<RecomputationPlan>
tilefuzz::planRecomputation(memref::AllocOp buffer,
                            const ViewPromotionOptions &options) {
  std::optional<SmallVector<OpOperand *>> uses = getLocalUses(buffer);
  if (!uses)
    return decline("it escapes");
  PlanOr<SmallVector<StructuredOp>> producers = findProducers(*uses);
  if (!producers)
    return producers.declined();
  RecomputationPlan plan{buffer};
  for (const StructuredOp &producer : *producers)
    plan.producers.push_back(producer.op);
  Value output = getOutput(producers->front()).memref;
  if (std::optional<Declined> reason = planReads(*uses, output, plan))
    return *reason;
  for (const StructuredOp &producer : *producers)
    if (std::optional<Declined> reason =
            planInputs(producer, plan, options.mayAliasArgs))
      return *reason;
  return plan;
}

/// The subview that `read` takes. One is made if it reads the whole.
static memref::SubViewOp getOrCreateView(RewriterBase &rewriter,
                                         OpOperand *read) {
  Operation *user = read->getOwner();
  if (auto view = dyn_cast<memref::SubViewOp>(user))
    return view;
  rewriter.setInsertionPoint(user);
  SmallVector<OpFoldResult> sizes;
  for (int64_t dim :
       llvm::seq(cast<MemRefType>(read->get().getType()).getRank()))
    sizes.push_back(createSize(rewriter, read->get(), dim));
  Value whole = createPartialView(rewriter, read->get(), sizes);
  rewriter.modifyOpInPlace(user, [&] { read->set(whole); });
  return whole.getDefiningOp<memref::SubViewOp>();
}

/// Computes into `tile` the part of the producer's output that `view` selects.
static linalg::LinalgOp cloneProducer(TileBuilder &builder, Operation *producer,
                                      memref::SubViewOp view, Value tile) {
  StructuredOp op = *describeStructuredOp(producer);
  StructuredOperand output = getOutput(op);
  SmallVector<LoopTile> tiles(op.getNumLoops());
  for (auto [dim, offset, size] :
       llvm::enumerate(view.getMixedOffsets(), view.getMixedSizes()))
    tiles[output.map.getDimPosition(dim)] = {offset, size};
  linalg::LinalgOp clone = builder.createTile(op, tiles);
  for (const StructuredOperand &use : op.operands)
    if (skipViews(use.memref) == skipViews(output.memref))
      clone->setOperand(use.operandNumber, tile);
  return clone;
}

/// The earliest of `views` in the block of `view` that is equal to it.
static memref::SubViewOp findFirstEqual(ArrayRef<memref::SubViewOp> views,
                                        memref::SubViewOp view) {
  for (memref::SubViewOp other : views)
    if (other->getBlock() == view->getBlock() && other->isBeforeInBlock(view) &&
        other.getType() == view.getType() && isSameView(other, view))
      view = other;
  return view;
}

RecomputationResult
tilefuzz::recomputeTiles(RewriterBase &rewriter, const RecomputationPlan &plan,
                         const ViewPromotionOptions &options) {
  OpBuilder::InsertionGuard guard(rewriter);
  SmallVector<memref::SubViewOp> views =
      llvm::map_to_vector(plan.reads, [&](OpOperand *read) {
        return getOrCreateView(rewriter, read);
      });

  RecomputationResult result;
  DenseMap<Operation *, Value> tileOf;
  for (memref::SubViewOp view : views) {
    memref::SubViewOp first = findFirstEqual(views, view);
    Value &tile = tileOf[first];
    if (!tile) {
      rewriter.setInsertionPoint(first);
      SmallVector<int64_t> shape =
          getBoundingShape(first.getType().getShape(), first.getSizes());
      result.tiles.push_back(createTileBuffer(rewriter, first, shape, options));
      tile = result.tiles.back().view;
      TileBuilder builder(rewriter);
      for (Operation *producer : plan.producers)
        result.producers.push_back(
            cloneProducer(builder, producer, first, tile));
    }
    replaceMemRef(rewriter, view, tile);
  }
  for (Operation *dealloc : plan.delayedFrees)
    rewriter.moveOpAfter(dealloc, plan.lastLoop);
  eraseDeadBuffer(rewriter, plan.buffer->getResult(0));
  return result;
}
