// Stand-ins for tilefuzz-hoist-buffers that each break one of its rules.

#include "tests/faults/Fault.h"
#include "tilefuzz/HoistBuffers.h"

#include "passes/common/Aliasing.h"
#include "passes/common/BufferViews.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Dominance.h"

using namespace mlir;
using namespace tilefuzz;

namespace hoist_buffers_faults {

using Plan = std::optional<BufferHoistingPlan>;

static SmallVector<memref::AllocOp>
hoistAll(func::FuncOp function, function_ref<Plan(memref::AllocOp)> planner) {
  SmallVector<memref::AllocOp> allocs, hoisted;
  function.walk([&](memref::AllocOp alloc) { allocs.push_back(alloc); });
  IRRewriter rewriter(function.getContext());
  for (memref::AllocOp alloc : allocs)
    if (Plan plan = planner(alloc))
      hoisted.push_back(hoistBuffer(rewriter, *plan).alloc);
  return hoisted;
}

static Plan planSoundly(memref::AllocOp alloc) {
  PlanOr<BufferHoistingPlan> plan = planBufferHoisting(alloc);
  return plan ? Plan(*plan) : std::nullopt;
}

/// Plans to leave `loop`, if there is one and the box of `alloc` is static.
static Plan planToLeave(memref::AllocOp alloc, Operation *loop) {
  SmallVector<int64_t> shape =
      getBoundingShape(alloc.getType().getShape(), alloc.getDynamicSizes());
  if (!loop || ShapedType::isDynamicShape(shape))
    return std::nullopt;
  BufferHoistingPlan plan{alloc, {}, loop, shape, /*alignment=*/128};
  for (Operation *user : alloc->getUsers())
    if (auto dealloc = dyn_cast<memref::DeallocOp>(user))
      plan.frees.push_back(dealloc);
  return plan;
}

static Plan planPastParallelLoops(memref::AllocOp alloc) {
  if (!getLocalUses(alloc))
    return std::nullopt;
  Operation *outermost = nullptr;
  for (Operation *op = alloc;
       (op = op->getParentOfType<LoopLikeOpInterface>());)
    outermost = op;
  return planToLeave(alloc, outermost);
}

static Plan planDespiteEscape(memref::AllocOp alloc) {
  return planToLeave(alloc, dyn_cast<scf::ForOp>(alloc->getParentOp()));
}

static Plan planWithoutFrees(memref::AllocOp alloc) {
  Plan plan = planSoundly(alloc);
  if (plan)
    plan->frees.clear();
  return plan;
}

static Plan planSmallBox(memref::AllocOp alloc) {
  Plan plan = planSoundly(alloc);
  if (!plan)
    return plan;
  for (auto [bound, size] :
       llvm::zip_equal(plan->shape, alloc.getType().getShape()))
    if (ShapedType::isDynamic(size) && bound > 1)
      --bound;
  return plan;
}

static void hoistWithCopies(func::FuncOp function) {
  for (memref::AllocOp alloc : hoistAll(function, planSoundly))
    for (Operation *user : llvm::to_vector(alloc->getUsers())) {
      auto copy = dyn_cast<memref::CopyOp>(user);
      if (copy && copy.getTarget() == alloc.getResult() &&
          DominanceInfo().properlyDominates(copy.getSource(), alloc))
        copy->moveAfter(alloc);
    }
}

static auto hoistBy(Plan (*planner)(memref::AllocOp)) {
  return [planner](func::FuncOp function) { hoistAll(function, planner); };
}

static Fault parallel("hoist-buffers-parallel",
                      "Hoists a buffer out of a parallel loop",
                      hoistBy(planPastParallelLoops));
static Fault escape("hoist-buffers-escape",
                    "Hoists a buffer that its loop carries",
                    hoistBy(planDespiteEscape));
static Fault leftFree("hoist-buffers-free", "Leaves the free in the loop",
                      hoistBy(planWithoutFrees));
static Fault box("hoist-buffers-box", "Allocates a box that is one too small",
                 hoistBy(planSmallBox));
static Fault copy("hoist-buffers-copy",
                  "Also hoists the copy that fills the buffer",
                  hoistWithCopies);

} // namespace hoist_buffers_faults
