// Software pipelining. It looks at no dependence through memory, so it only
// gets loops that write nothing.

#include "generators/schedule/PartialSchedule.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace tilefuzz::generators {

static bool mayBePipelined(scf::ForOp loop) {
  std::optional<SmallVector<MemoryEffects::EffectInstance>> effects =
      getEffectsRecursively(loop);
  return effects && loop.getNumResults() > 0 &&
         !llvm::hasSingleElement(*loop.getBody()) &&
         llvm::all_of(*effects, [](const MemoryEffects::EffectInstance &each) {
           return isa<MemoryEffects::Read>(each.getEffect());
         });
}

bool pipelineLoop(PartialSchedule &partial, ModuleOp program) {
  SmallVector<scf::ForOp> loops;
  program.walk([&](scf::ForOp loop) {
    if (mayBePipelined(loop))
      loops.push_back(loop);
  });
  if (loops.empty())
    return false;
  Choices &choices = partial.choices;
  scf::ForOp loop = choices.pick(loops);
  // The test pass has predicates only for scalars.
  bool hasOnlyScalars = llvm::all_of(*loop.getBody(), [](Operation &op) {
    return op.getNumRegions() == 0 &&
           llvm::none_of(op.getResultTypes(), llvm::IsaPred<ShapedType>);
  });
  if (!hasOnlyScalars || choices.chance(20)) {
    Script &script = partial.script;
    script.apply("loop.pipeline",
                 script.cast(script.matchTagged(loop), "scf.for"),
                 chooseAlternatives(choices, "{iteration_interval = <1|2>, "
                                             "read_latency = <1|2|3>}"));
    return true;
  }
  // LLVM's test pass takes its schedule from these attributes.
  Builder builder(program);
  loop->setAttr("__test_pipelining_loop__", builder.getUnitAttr());
  int64_t stage = 0;
  int64_t order = 0;
  for (Operation &op : loop.getBody()->without_terminator()) {
    op.setAttr("__test_pipelining_stage__", builder.getI64IntegerAttr(stage));
    op.setAttr("__test_pipelining_op_order__",
               builder.getI64IntegerAttr(order++));
    stage += stage < 2 && choices.chance(45);
  }
  partial.addPasses(chooseAlternatives(
      choices, "func.func(test-scf-pipelining<|{no-epilogue-peeling}>)"));
  return true;
}

} // namespace tilefuzz::generators
