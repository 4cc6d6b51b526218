// Puts a case together: features, then a program, then its schedule.

#include "generators/entry/Generate.h"

#include "generators/arm/Programs.h"
#include "generators/chains/Links.h"
#include "generators/entry/EdgeData.h"
#include "generators/entry/Filter.h"
#include "generators/entry/Focus.h"
#include "generators/mutate/Mutate.h"
#include "generators/nests/Nests.h"
#include "generators/pool/Families.h"
#include "generators/schedule/Schedules.h"
#include "generators/schedule/Targets.h"
#include "oracle/case/Context.h"
#include "oracle/data/Limits.h"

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
  /// Its programs may be undefined, and are tried in the interpreter.
  bool isFiltered = false;
  /// Of the upstream profile.
  decltype(&chooseUpstreamSchedule) chooseSchedule = chooseUpstreamSchedule;
};
} // namespace

/// In the order of `Generator`.
static constexpr GeneratorRow generatorRows[] = {
    {buildChain, 80, 7},
    {buildNests, 15, 3},
    {buildScalars, 0, 3, true},
    {buildLoops, 0, 3, true},
    {buildAffine, 0, 3, true},
    {buildVectors, 0, 4, true},
    {buildAliases, 0, 2, true},
    {buildNamedOps, 60, 8, true},
    {buildSme, 0, 2, true, chooseSmeSchedule},
    {buildZa, 0, 1, true, chooseZaSchedule},
    {buildSve, 0, 1, true, chooseSveSchedule},
};

/// With a focus: how many programs are compared, and the share of them that are
/// built around it. The others give the ops that only `chains` and `nests`
/// have.
constexpr unsigned focusCandidates = 24;
constexpr unsigned percentBuiltAroundFocus = 50;
constexpr unsigned mostAttempts = 20;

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

std::vector<Generator> GeneratorOptions::getGenerators() const {
  if (!generators.empty())
    return generators;
  std::vector<Generator> usual{Generator::Chains, Generator::Nests};
  if (profile == Profile::Upstream && version > 3)
    while (usual.size() < generatorNames.size() &&
           (target == Target::Sme || !needsArm(Generator(usual.size()))))
      usual.push_back(Generator(usual.size()));
  return usual;
}

/// Only their own generators make Arm's ops.
static bool focusesOnArm(const GeneratorOptions &options) {
  return options.target == Target::Sme &&
         llvm::any_of(options.focus,
                      [](StringRef op) { return op.starts_with("arm_"); });
}

static const GeneratorRow &chooseGenerator(Choices &choices,
                                           const GeneratorOptions &options) {
  std::vector<Generator> generators = options.getGenerators();
  if (focusesOnArm(options))
    generators = {Generator::Sme, Generator::Za, Generator::Sve};
  SmallVector<unsigned> weights;
  for (Generator generator : generators)
    weights.push_back(options.profile == Profile::Upstream
                          ? generatorRows[size_t(generator)].upstreamWeight
                          : 1);
  return generatorRows[size_t(generators[choices.weighted(weights)])];
}

namespace {
/// A case without its schedule.
struct BuiltProgram {
  Case theCase;
  std::vector<TopLevelOp> ops;
  /// The share of its kind that stock MLIR tiles first.
  unsigned percentTiled = 0;
  decltype(&chooseUpstreamSchedule) chooseSchedule = nullptr;
  /// What its data may make the interpreter take.
  uint64_t mostSteps = limits::interpreterSteps;
};
} // namespace

/// Absent if it is not valid, or not defined.
static std::optional<BuiltProgram> tryProgram(MLIRContext &context,
                                              Choices &choices,
                                              const GeneratorOptions &options,
                                              const GeneratorRow &generator,
                                              bool isBuiltAroundFocus) {
  // Only the upstream profile's features have every op.
  bool upstream =
      options.profile == Profile::Upstream || !options.focus.empty();
  Features features = upstream ? Features::choose(choices, upstreamShares)
                               : Features::choose(choices, featureShares);
  features.set(Feature::Upstream, upstream);
  features.set(Feature::ScalableVectors, options.target == Target::Sme);
  Program program(context, choices, features);
  ErrorCollector quiet(context);
  if (isBuiltAroundFocus)
    buildFocused(program, options.focus);
  else
    generator.build(program);
  BuiltProgram built{program.finish(), program.getTopLevelOps(),
                     program.isOnBuffers() ? 0 : generator.percentTiled,
                     isBuiltAroundFocus ? chooseUpstreamSchedule
                                        : generator.chooseSchedule};
  if (!generator.isFiltered && !isBuiltAroundFocus)
    return built;
  if (generator.build == buildScalars)
    leaveDataOpen(built.theCase);
  if (generator.build == buildNamedOps && !isBuiltAroundFocus &&
      features.has(Feature::DynamicShapes))
    hideSizes(built.theCase, choices);
  std::optional<uint64_t> steps = findStepsIfSound(built.theCase);
  constexpr uint64_t growth = 4;
  built.mostSteps = growth * (steps.value_or(0) + 100);
  return steps ? std::optional(std::move(built)) : std::nullopt;
}

static BuiltProgram buildProgram(MLIRContext &context, Choices &choices,
                                 const GeneratorOptions &options) {
  const GeneratorRow &generator = chooseGenerator(choices, options);
  bool isBuiltAroundFocus = !options.focus.empty() && !focusesOnArm(options) &&
                            !choices.chance(100 - percentBuiltAroundFocus);
  for (unsigned left = mostAttempts; left > 0; --left)
    if (std::optional<BuiltProgram> built = tryProgram(
            context, choices, options, generator, isBuiltAroundFocus))
      return std::move(*built);
  return *tryProgram(context, choices, options, generatorRows[0], false);
}

Case tilefuzz::generateCase(MLIRContext &context, Choices &choices,
                            const GeneratorOptions &options) {
  choices.setVersion(options.version);
  BuiltProgram built = buildProgram(context, choices, options);
  if (!options.focus.empty()) {
    FocusScore best = FocusScore::of(*built.theCase.program, options.focus);
    for (unsigned count = 1; count < focusCandidates && !best.isFull; ++count) {
      BuiltProgram other = buildProgram(context, choices, options);
      FocusScore score = FocusScore::of(*other.theCase.program, options.focus);
      if (score.points > best.points)
        std::tie(built, best) = std::pair(std::move(other), score);
    }
  }
  Case &theCase = built.theCase;
  theCase.machine.target = options.target;
  theCase.effort = Effort::Quick;

  if (options.profile == Profile::Upstream) {
    built.chooseSchedule(choices, built.ops, theCase);
  } else {
    Schedule tiling;
    if (built.percentTiled > 0 && choices.chance(built.percentTiled))
      tiling = chooseTiling(choices, built.ops);
    chooseFullPipeline(choices, built.ops, std::move(tiling), theCase);
  }
  // Last, so that a seed keeps the program and the schedule of version 3.
  if (choices.allows(4)) {
    chooseEdgeData(choices, theCase, built.mostSteps);
    chooseTarget(choices, theCase.machine);
  }
  return std::move(theCase);
}

bool tilefuzz::mayGenerate(StringRef name, MLIRContext &context) {
  constexpr unsigned attempts = 40;
  GeneratorOptions options{.profile = Profile::Upstream, .focus = {name.str()}};
  return llvm::any_of(llvm::seq(attempts), [&](unsigned index) {
    Choices choices = Choices::fromSeed(0, index);
    return FocusScore::of(*generateCase(context, choices, options).program,
                          options.focus)
        .isFull;
  });
}
