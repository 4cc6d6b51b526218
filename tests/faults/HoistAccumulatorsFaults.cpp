// Stand-ins for tilefuzz-hoist-accumulators that each forget one rule.

#include "tests/faults/Fault.h"

#include "passes/common/Aliasing.h"
#include "tilefuzz/HoistAccumulators.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace tilefuzz;

namespace hoist_accumulators_faults {

namespace {
enum class Rule { Place, Mask, Invariant, Lanes, Exclusive, ZeroTrip, None };
} // namespace

/// Treats the induction variable, as an index, as if it kept its first value.
static void pinIndices(scf::ForOp loop, Accumulator accumulator) {
  for (Operation *transfer :
       {accumulator.read.getOperation(), accumulator.write.getOperation()})
    transfer->replaceUsesOfWith(loop.getInductionVar(), loop.getLowerBound());
}

static bool passesOtherRules(Accumulator accumulator, Rule broken) {
  // Under different masks, which lanes are inactive has no one answer.
  bool skipsLanes = broken == Rule::Lanes ||
                    (broken == Rule::Mask && !hasSameMask(accumulator));
  // On tensors, a second user of the result would make the IR invalid.
  bool skipsOthers = broken == Rule::Exclusive && !accumulator.carried;
  return (broken == Rule::Place || hasSamePlace(accumulator)) &&
         (broken == Rule::Mask || hasSameMask(accumulator)) &&
         (skipsLanes || hidesInactiveLanes(accumulator)) &&
         (skipsOthers || isExclusive(accumulator, /*mayAliasArgs=*/false));
}

static void hoistBreaking(func::FuncOp function, Rule broken) {
  IRRewriter rewriter(function.getContext());
  removeSelfCopies(rewriter, function);
  function.walk([&](scf::ForOp loop) {
    for (const Accumulator &accumulator : findAccumulators(loop)) {
      if (!passesOtherRules(accumulator, broken))
        continue;
      if (broken == Rule::Invariant)
        pinIndices(loop, accumulator);
      if (!isInvariant(accumulator))
        continue;
      bool guarded = broken != Rule::ZeroTrip && mayRunZeroTimes(loop);
      applyAccumulatorHoisting(rewriter, {loop, {accumulator}, guarded});
      return;
    }
  });
}

static auto breaking(Rule rule) {
  return [rule](func::FuncOp function) { hoistBreaking(function, rule); };
}

static Fault place("hoist-accumulators-place",
                   "Pairs a read with a write to another place",
                   breaking(Rule::Place));
static Fault mask("hoist-accumulators-mask",
                  "Pairs a read with a write under another mask",
                  breaking(Rule::Mask));
static Fault invariant("hoist-accumulators-invariant",
                       "Hoists transfers that move with the loop",
                       breaking(Rule::Invariant));
static Fault lanes("hoist-accumulators-lanes",
                   "Lets masked-off lanes reach live ones",
                   breaking(Rule::Lanes));
static Fault exclusive("hoist-accumulators-exclusive",
                       "Overlooks other accesses to the accumulator",
                       breaking(Rule::Exclusive));
static Fault zeroTrip("hoist-accumulators-zero-trip",
                      "Does not guard a loop that may not run",
                      breaking(Rule::ZeroTrip));

static Fault selfCopy("hoist-accumulators-self-copy",
                      "Takes any copy within one buffer for a self copy",
                      [](func::FuncOp function) {
                        function.walk([](memref::CopyOp copy) {
                          if (skipViews(copy.getSource()) ==
                              skipViews(copy.getTarget()))
                            copy.erase();
                        });
                        hoistBreaking(function, Rule::None);
                      });

} // namespace hoist_accumulators_faults
