// Puts a case together: features, then a program, then its schedule.

#include "generators/Generate.h"

#include "generators/chains/Links.h"
#include "generators/nests/Nests.h"
#include "generators/schedule/Schedules.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::generators;

namespace {
struct GeneratorRow {
  void (*build)(Program &);
  /// Of programs on tensors, the share that stock MLIR tiles first.
  unsigned percentTiled;
};
} // namespace

/// In the order of `Generator`.
static constexpr GeneratorRow generatorRows[] = {
    {buildChain, 80},
    {buildNests, 15},
};

static constexpr Features::Share featureShares[] = {
    {Feature::Buffers, 52},        {Feature::DynamicShapes, 40},
    {Feature::EqualSizes, 30},     {Feature::Reuse, 40},
    {Feature::Views, 25},          {Feature::MemoryOps, 20},
    {Feature::LateAllocation, 40},
};

Case tilefuzz::generateCase(MLIRContext &context, Choices &choices,
                            const GeneratorOptions &options) {
  const GeneratorRow &generator =
      generatorRows[size_t(choices.pick(options.generators))];
  Features features = Features::choose(choices, featureShares);
  features.set(Feature::ScalableVectors, options.target == Target::Sme);

  Program program(context, choices, features);
  generator.build(program);
  Case theCase = program.finish();
  theCase.machine.target = options.target;

  Schedule tiling;
  if (!program.isOnBuffers() && choices.chance(generator.percentTiled))
    tiling = chooseTiling(choices, program.getTopLevelOps());
  chooseFullPipeline(choices, program.getTopLevelOps(), std::move(tiling),
                     theCase);
  return theCase;
}
