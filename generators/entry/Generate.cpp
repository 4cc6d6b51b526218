// Puts a case together: features, then a program, then its schedule.

#include "generators/entry/Generate.h"

#include "generators/chains/Links.h"
#include "generators/entry/EdgeData.h"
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
  /// Most stock transformations start from whole ops.
  unsigned upstreamWeight;
};
} // namespace

/// In the order of `Generator`.
static constexpr GeneratorRow generatorRows[] = {
    {buildChain, 80, 7},
    {buildNests, 15, 3},
};

static constexpr Features::Share featureShares[] = {
    {Feature::Buffers, 52},        {Feature::DynamicShapes, 40},
    {Feature::EqualSizes, 30},     {Feature::Reuse, 40},
    {Feature::Views, 25},          {Feature::MemoryOps, 20},
    {Feature::LateAllocation, 40},
};

static constexpr Features::Share upstreamShares[] = {
    {Feature::Buffers, 32},        {Feature::DynamicShapes, 28},
    {Feature::EqualSizes, 25},     {Feature::Reuse, 30},
    {Feature::Views, 20},          {Feature::MemoryOps, 10},
    {Feature::LateAllocation, 40}, {Feature::UnitSizes, 22},
    {Feature::OneSignedData, 30},  {Feature::ConstantValues, 25},
    {Feature::NoFrees, 65},        {Feature::AffineLoops, 35},
    {Feature::AffineMaps, 16},     {Feature::Convolutions, 12},
    {Feature::NamedOps, 12},       {Feature::NearNamedOps, 16},
    {Feature::SeveralResults, 15}, {Feature::Indices, 25},
    {Feature::Lookups, 12},        {Feature::Combiners, 28},
    {Feature::Division, 10},       {Feature::Unsigned, 14},
    {Feature::Booleans, 7},        {Feature::Pads, 14},
    {Feature::Packs, 12},          {Feature::Reshapes, 16},
    {Feature::Slices, 20},         {Feature::Transfers, 14},
    {Feature::Tiles, 18},
};

static const GeneratorRow &chooseGenerator(Choices &choices,
                                           const GeneratorOptions &options) {
  SmallVector<unsigned> weights;
  for (Generator generator : options.generators)
    weights.push_back(options.profile == Profile::Upstream
                          ? generatorRows[size_t(generator)].upstreamWeight
                          : 1);
  return generatorRows[size_t(options.generators[choices.weighted(weights)])];
}

Case tilefuzz::generateCase(MLIRContext &context, Choices &choices,
                            const GeneratorOptions &options) {
  choices.setVersion(options.version);
  const GeneratorRow &generator = chooseGenerator(choices, options);
  bool upstream = options.profile == Profile::Upstream;
  Features features = upstream ? Features::choose(choices, upstreamShares)
                               : Features::choose(choices, featureShares);
  features.set(Feature::Upstream, upstream);
  features.set(Feature::ScalableVectors, options.target == Target::Sme);

  Program program(context, choices, features);
  generator.build(program);
  Case theCase = program.finish();
  theCase.machine.target = options.target;
  theCase.effort = Effort::Quick;

  if (upstream) {
    chooseUpstreamSchedule(choices, program.getTopLevelOps(), theCase);
  } else {
    Schedule tiling;
    if (!program.isOnBuffers() && choices.chance(generator.percentTiled))
      tiling = chooseTiling(choices, program.getTopLevelOps());
    chooseFullPipeline(choices, program.getTopLevelOps(), std::move(tiling),
                       theCase);
  }
  // Last, so that a seed keeps the program and the schedule of version 3.
  if (choices.allows(4))
    chooseEdgeData(choices, theCase);
  return theCase;
}
