// Stand-ins for tilefuzz-fuse-buffers that each break one of its rules.

#include "tests/faults/Fault.h"
#include "tilefuzz/FuseBuffers.h"

#include "passes/fuse-buffers/Dependences.h"

using namespace mlir;
using namespace tilefuzz;

namespace fuse_buffers_faults {

namespace {
enum class Rule { Raw, War, Waw, Alias, Between };
} // namespace

static constexpr int64_t tileSize = 2;

static bool isOverlooked(const BufferDependence &dependence, Rule broken) {
  if (!dependence.onSameView)
    return broken == Rule::Alias;
  switch (dependence.kind) {
  case BufferDependence::ReadAfterWrite:
    return broken == Rule::Raw;
  case BufferDependence::WriteAfterRead:
    return broken == Rule::War;
  case BufferDependence::WriteAfterWrite:
    return broken == Rule::Waw;
  case BufferDependence::ReadAfterRead:
    return true;
  }
  llvm_unreachable("unknown kind of dependence");
}

static bool canTileInParallel(const StructuredOp &op, unsigned loop) {
  return loop < op.getNumLoops() && op.isParallel(loop) &&
         canTileLoop(op, loop, /*mayAliasArgs=*/false);
}

/// Plans to fuse two ops on each loop that has the same position in both.
static std::optional<BufferFusionPlan>
planPair(const StructuredOp &producer, const StructuredOp &last, Rule broken) {
  SmallVector<BufferDependence> dependences =
      getBufferDependences(producer, last, /*mayAliasArgs=*/false);
  SmallVector<unsigned> loops;
  for (unsigned loop = 0; loop < last.getNumLoops(); ++loop)
    if (canTileInParallel(producer, loop) && canTileInParallel(last, loop) &&
        llvm::all_of(dependences, [&](const BufferDependence &dependence) {
          return isOverlooked(dependence, broken) ||
                 dependence.staysInTile(loop, loop);
        }))
      loops.push_back(loop);
  if (loops.empty())
    return std::nullopt;
  return BufferFusionPlan{
      {{producer.op, loops}, {last.op, loops}},
      {SmallVector<int64_t>(loops.size(), tileSize), TileLoopType::For}};
}

/// Plans to fuse `last` with the nearest op that produces something for it.
static std::optional<BufferFusionPlan> planWithout(Rule broken,
                                                   const StructuredOp &last) {
  SmallVector<Operation *> between;
  for (Operation *op = last.op; (op = op->getPrevNode());) {
    PlanOr<StructuredOp> producer = describeStructuredOp(op);
    if (!producer || llvm::none_of(getBufferDependences(*producer, last, false),
                                   [](const BufferDependence &dependence) {
                                     return dependence.kind ==
                                            BufferDependence::ReadAfterWrite;
                                   })) {
      between.push_back(op);
      continue;
    }
    if (llvm::any_of(between, [&](Operation *other) {
          return needsDelay(other, *producer, false) ||
                 (broken != Rule::Between &&
                  !canMovePast(*producer, other, false));
        }))
      return std::nullopt;
    return planPair(*producer, last, broken);
  }
  return std::nullopt;
}

using Planner = function_ref<std::optional<BufferFusionPlan>(linalg::LinalgOp)>;

static SmallVector<BufferFusionResult> fuseAll(func::FuncOp function,
                                               Planner planner) {
  SmallVector<linalg::LinalgOp> ops;
  function.walk([&](linalg::LinalgOp op) { ops.push_back(op); });
  SmallVector<BufferFusionResult> results;
  IRRewriter rewriter(function.getContext());
  while (!ops.empty()) {
    std::optional<BufferFusionPlan> plan = planner(ops.pop_back_val());
    if (!plan)
      continue;
    for (const BufferFusionPlan::Member &member : plan->members)
      llvm::erase_if(ops, [&](Operation *op) { return op == member.op; });
    results.push_back(fuseBuffers(rewriter, *plan));
  }
  return results;
}

static auto fuseWithout(Rule broken) {
  return [broken](func::FuncOp function) {
    fuseAll(function, [&](linalg::LinalgOp op) {
      PlanOr<StructuredOp> last = describeStructuredOp(op);
      return last ? planWithout(broken, *last) : std::nullopt;
    });
  };
}

static std::optional<BufferFusionPlan> planSoundly(linalg::LinalgOp op) {
  PlanOr<BufferFusionPlan> plan =
      planBufferFusion(op, {{{tileSize, tileSize}, TileLoopType::For}});
  return plan ? std::optional(*plan) : std::nullopt;
}

static void fuseWithEarlyFrees(func::FuncOp function) {
  fuseAll(function, [](linalg::LinalgOp op) {
    std::optional<BufferFusionPlan> plan = planSoundly(op);
    if (plan)
      plan->delayedFrees.clear();
    return plan;
  });
}

static void repeatLastProducer(func::FuncOp function) {
  for (BufferFusionResult &result : fuseAll(function, planSoundly))
    if (!result.opLoops.back().empty())
      result.fusedOps.end()[-2]->moveBefore(result.fusedOps.back());
}

static Fault raw("fuse-buffers-raw",
                 "Fuses with a consumer that reads other tiles",
                 fuseWithout(Rule::Raw));
static Fault war("fuse-buffers-war",
                 "Fuses with a consumer that overwrites what later tiles read",
                 fuseWithout(Rule::War));
static Fault waw("fuse-buffers-waw",
                 "Fuses two ops that write one buffer in different orders",
                 fuseWithout(Rule::Waw));
static Fault alias("fuse-buffers-alias",
                   "Takes different views of one buffer to be disjoint",
                   fuseWithout(Rule::Alias));
static Fault between("fuse-buffers-between",
                     "Moves a producer past an op that touches its operands",
                     fuseWithout(Rule::Between));
static Fault earlyFree("fuse-buffers-free",
                       "Moves a producer past the free of its input",
                       fuseWithEarlyFrees);
static Fault accumulate("fuse-buffers-accumulate",
                        "Repeats a producer in a loop that it does not share",
                        repeatLastProducer);

} // namespace fuse_buffers_faults
