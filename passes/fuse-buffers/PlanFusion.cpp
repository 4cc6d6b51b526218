// Grows a group backwards from its last op. An op joins if it can move down to
// the last op and can share at least one loop; the loops that it cannot share
// are given up.

#include "tilefuzz/FuseBuffers.h"

#include "passes/common/Aliasing.h"
#include "passes/fuse-buffers/Dependences.h"

#include "mlir/IR/RegionKindInterface.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace tilefuzz;

/// Planning is quadratic, so it looks back over only so many ops with effects.
static constexpr size_t maxOpsSearched = 256;

namespace {

struct Member {
  StructuredOp op;
  /// Indexed by the loops of the last op; meaningful for the shared ones.
  SmallVector<unsigned> loops;
};

struct Group {
  /// In reverse program order.
  SmallVector<Member, 4> members;
  /// Loops of the last op.
  SmallVector<unsigned> sharedLoops;
  llvm::SetVector<Operation *> delayedFrees;
};

/// A dependence from a candidate to the member with this index.
struct Link {
  BufferDependence dependence;
  unsigned member;
};

class GroupBuilder {
public:
  GroupBuilder(const StructuredOp &last, ArrayRef<unsigned> loops,
               bool mayAliasArgs)
      : mayAliasArgs(mayAliasArgs) {
    auto identity = llvm::to_vector(llvm::seq(last.getNumLoops()));
    group.members.push_back({last, identity});
    group.sharedLoops.assign(loops);
  }

  /// Offers each of `ops`, which are in reverse program order.
  void grow(ArrayRef<Operation *> ops);

  const Group &getGroup() const { return group; }

  /// The group as it was when the earliest producer joined.
  std::optional<Group> best;
  SmallVector<std::pair<Operation *, Declined>> declined;

private:
  SmallVector<Link> getLinks(const StructuredOp &op) const;
  bool sharesIntermediate(const StructuredOp &op,
                          ArrayRef<Operation *> earlier) const;
  PlanOr<unsigned> matchLoop(const StructuredOp &op, ArrayRef<Link> links,
                             unsigned shared) const;
  std::optional<Declined> join(const StructuredOp &op, ArrayRef<Link> links);
  bool offer(Operation *op, ArrayRef<Operation *> earlier);

  Group group;
  /// The ops that a candidate must pass on its way to the last op.
  SmallVector<Operation *> between;
  bool mayAliasArgs;
};

} // namespace

SmallVector<Link> GroupBuilder::getLinks(const StructuredOp &op) const {
  SmallVector<Link> links;
  for (auto [index, member] : llvm::enumerate(group.members))
    for (const BufferDependence &dependence :
         getBufferDependences(op, member.op, mayAliasArgs))
      links.push_back({dependence, static_cast<unsigned>(index)});
  return links;
}

/// Whether `op` reads what one of the `earlier` ops produces. That producer
/// could not pass `op`, so it can join only if `op` does.
bool GroupBuilder::sharesIntermediate(const StructuredOp &op,
                                      ArrayRef<Operation *> earlier) const {
  return llvm::any_of(op.operands, [&](const StructuredOperand &operand) {
    return !operand.isOutput && llvm::any_of(earlier, [&](Operation *other) {
      return writesAllOf(other, operand.memref);
    });
  });
}

/// Finds the loop of `op` that can run as the loop `shared` of the last op.
PlanOr<unsigned> GroupBuilder::matchLoop(const StructuredOp &op,
                                         ArrayRef<Link> links,
                                         unsigned shared) const {
  auto staysInTile = [&](const Link &link, unsigned loop) {
    return link.dependence.staysInTile(
        loop, group.members[link.member].loops[shared]);
  };
  auto orders = [](const Link &link) {
    return link.dependence.kind != BufferDependence::ReadAfterRead;
  };
  const Link *firstOrdering = llvm::find_if(links, orders);
  std::string reason = firstOrdering == links.end()
                           ? "it has no such parallel loop"
                           : firstOrdering->dependence.describe();
  for (unsigned loop = 0; loop < op.getNumLoops(); ++loop) {
    // One link within the tile shows that the two loops are equally long.
    if (!op.isParallel(loop) || llvm::none_of(links, [&](const Link &link) {
          return staysInTile(link, loop);
        }))
      continue;
    const Link *broken = llvm::find_if(links, [&](const Link &link) {
      return orders(link) && !staysInTile(link, loop);
    });
    if (broken != links.end())
      reason = broken->dependence.describe();
    else if (!canTileLoop(op, loop, mayAliasArgs))
      reason = "its own operands overlap or cannot be sliced";
    else
      return loop;
  }
  return decline(reason);
}

std::optional<Declined> GroupBuilder::join(const StructuredOp &op,
                                           ArrayRef<Link> links) {
  for (Operation *other : between)
    if (!canMovePast(op, other, mayAliasArgs))
      return decline("'" + other->getName().getStringRef() +
                     "' in between may touch its operands");

  Member member{op, group.members.front().loops};
  SmallVector<unsigned> kept, matched;
  SmallVector<std::pair<unsigned, std::string>> lost;
  for (unsigned shared : group.sharedLoops) {
    PlanOr<unsigned> loop = matchLoop(op, links, shared);
    if (!loop || llvm::is_contained(matched, *loop)) {
      lost.emplace_back(shared, loop ? "its loop is shared already"
                                     : loop.declined().reason);
      continue;
    }
    kept.push_back(shared);
    matched.push_back(member.loops[shared] = *loop);
  }
  if (kept.empty())
    return decline(lost.front().second);

  for (auto &[loop, reason] : lost)
    declined.emplace_back(
        op.op, decline(llvm::formatv("it cannot share loop {0} of the last "
                                     "op: {1}",
                                     loop, reason)));
  for (Operation *other : between)
    if (needsDelay(other, op, mayAliasArgs))
      group.delayedFrees.insert(other);
  group.sharedLoops = kept;
  group.members.push_back(member);
  return std::nullopt;
}

bool GroupBuilder::offer(Operation *op, ArrayRef<Operation *> earlier) {
  PlanOr<StructuredOp> candidate = describeStructuredOp(op);
  if (!candidate)
    return false;
  SmallVector<Link> links = getLinks(*candidate);
  auto has = [&](BufferDependence::Kind kind) {
    return llvm::any_of(
        links, [&](const Link &link) { return link.dependence.kind == kind; });
  };
  bool produces = has(BufferDependence::ReadAfterWrite) ||
                  has(BufferDependence::WriteAfterWrite);
  if (!produces && (links.empty() || !sharesIntermediate(*candidate, earlier)))
    return false;
  if (std::optional<Declined> reason = join(*candidate, links)) {
    if (produces)
      declined.emplace_back(op, *reason);
    return false;
  }
  if (produces)
    best = group;
  return true;
}

void GroupBuilder::grow(ArrayRef<Operation *> ops) {
  for (auto [index, op] : llvm::enumerate(ops))
    if (!offer(op, ops.drop_front(index + 1)))
      between.push_back(op);
}

static SmallVector<Operation *> getEarlierEffects(Operation *op) {
  SmallVector<Operation *> ops;
  while ((op = op->getPrevNode()) && ops.size() < maxOpsSearched)
    if (!isMemoryEffectFree(op) && !isa<memref::AllocOp>(op))
      ops.push_back(op);
  return ops;
}

/// Gives `tiling` a size for each loop of `op`: zero unless it can be tiled.
static OpTiling legalizeTiling(const StructuredOp &op, OpTiling tiling,
                               bool mayAliasArgs) {
  tiling.tileSizes.resize(op.getNumLoops(), 0);
  for (auto [loop, size] : llvm::enumerate(tiling.tileSizes)) {
    // The upper limit keeps the arithmetic on loop bounds from overflowing.
    size = std::clamp<int64_t>(size, 0, std::numeric_limits<int32_t>::max());
    if (size != 0 && !canTileLoop(op, loop, mayAliasArgs))
      size = 0;
  }
  return tiling;
}

static BufferFusionPlan createPlan(const Group &group, const OpTiling &lastOp,
                                   const BufferFusionOptions &options) {
  BufferFusionPlan plan;
  plan.sharedLoops.loopType = lastOp.loopType;
  for (unsigned shared : group.sharedLoops)
    plan.sharedLoops.tileSizes.push_back(lastOp.tileSizes[shared]);
  plan.delayedFrees.assign(group.delayedFrees.begin(),
                           group.delayedFrees.end());
  for (const Member &member : llvm::reverse(group.members)) {
    BufferFusionPlan::Member &planned = plan.members.emplace_back();
    planned.op = member.op.op;
    planned.remainingLoops =
        &member == &group.members.front()
            ? lastOp
            : legalizeTiling(member.op, options.otherOps.lookup(planned.op),
                             options.mayAliasArgs);
    for (unsigned shared : group.sharedLoops) {
      planned.sharedLoops.push_back(member.loops[shared]);
      planned.remainingLoops.tileSizes[member.loops[shared]] = 0;
    }
  }
  return plan;
}

PlanOr<BufferFusionPlan>
tilefuzz::planBufferFusion(linalg::LinalgOp lastOp,
                           const BufferFusionOptions &options) {
  if (!mayHaveSSADominance(*lastOp->getParentRegion()))
    return decline("its region does not order its ops");
  PlanOr<StructuredOp> last = describeStructuredOp(lastOp);
  if (!last)
    return last.declined();

  OpTiling tiling = legalizeTiling(*last, options.lastOp, options.mayAliasArgs);
  SmallVector<unsigned> loops;
  bool anyRequested = false;
  for (auto [loop, size, requested] :
       llvm::zip(llvm::seq(last->getNumLoops()), tiling.tileSizes,
                 options.lastOp.tileSizes)) {
    anyRequested |= requested > 0 && last->isParallel(loop);
    if (size != 0 && last->isParallel(loop))
      loops.push_back(loop);
  }
  if (loops.empty())
    return decline(anyRequested ? "its operands may overlap or cannot be sliced"
                                : "none of its parallel loops has a tile size");

  GroupBuilder builder(*last, loops, options.mayAliasArgs);
  Group alone = builder.getGroup();
  builder.grow(getEarlierEffects(lastOp));
  if (!builder.best && builder.declined.empty())
    return decline("it has no producer in its block");
  if (!builder.best && !options.recompute) {
    auto &[op, why] = builder.declined.front();
    return decline("'" + op->getName().getStringRef() +
                   "' cannot join it: " + why.reason);
  }
  BufferFusionPlan plan =
      createPlan(builder.best.value_or(alone), tiling, options);
  plan.declined = std::move(builder.declined);
  return plan;
}
