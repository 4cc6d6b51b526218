#include "fuzz/campaign/Leaning.h"

#include "generators/core/Registry.h"
#include "oracle/case/Pipelines.h"
#include "oracle/case/Source.h"

#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr uint64_t plainCases = 40;
/// Of those, so many changed ones are enough.
static constexpr unsigned enoughChanged = 10;
static constexpr unsigned enoughApplied = 2;
static constexpr unsigned broadProbes = 150;
static constexpr unsigned probesPerAim = 30;
static constexpr size_t mostAims = 16;
static constexpr unsigned mostTries = 40;
/// For an aim that the pilot never hit.
static constexpr unsigned blindTries = 12;
/// Under `--opt` each probe costs a process, so there are this many times
/// fewer.
static constexpr unsigned externalThrift = 5;

bool tilefuzz::mayLean(const Recipe &recipe, uint64_t index) {
  const GeneratorOptions &generator = recipe.generator;
  return index >= plainCases && generator.version > 3 &&
         recipe.overrides.hasUsersSteps() && generator.focus.empty() &&
         generator.generators.empty();
}

namespace {

/// What the user's passes did to one program.
struct Probe {
  bool hits(const Aim &aim) const {
    auto use = patterns.find(aim.pattern);
    return fails ||
           (aim.pattern.empty() ? changed
                                : use != patterns.end() && use->second.applied);
  }

  bool changed = false;
  bool fails = false;
  PatternUses patterns;
  /// The kinds of op of which fewer are left.
  std::vector<std::string> removed;
};

class Pilot {
public:
  Pilot(const Recipe &recipe, uint64_t seed, Oracle &oracle,
        mlir::MLIRContext &context)
      : recipe(recipe), seed(seed), oracle(oracle), context(context),
        thrift(oracle.getOptions().tools.opt.path.empty() ? 1
                                                          : externalThrift) {}

  Leaning plan();
  Replay getReplay(const Aim &aim, uint64_t index, unsigned attempt) const;
  Probe probe(const Replay &replay, bool findsRemoved = false);

private:
  void addAim(Aim aim);
  void learnFrom(const Probe &found, const std::string &pattern);
  void sweepOps();
  void measureAims();

  const Recipe &recipe;
  uint64_t seed;
  Oracle &oracle;
  mlir::MLIRContext &context;
  unsigned thrift;
  std::vector<Aim> aims;
  /// No campaign gets this far, so the pilot's programs are not its cases.
  uint64_t nextIndex = uint64_t{1} << 62;
};

} // namespace

Replay Pilot::getReplay(const Aim &aim, uint64_t index,
                        unsigned attempt) const {
  Recipe aimed = recipe;
  aimed.generator.focus = aim.focus;
  if (aim.focus.empty())
    aimed.generator.profile = Profile::Upstream;
  uint64_t state = seed + attempt;
  return Replay::forCampaign(std::move(aimed), nextRandom(state) >> 32, index);
}

static std::map<std::string, int> countOps(mlir::ModuleOp module) {
  std::map<std::string, int> counts;
  module.walk([&](mlir::Operation *op) {
    if (!op->hasTrait<mlir::OpTrait::ConstantLike>() &&
        !op->hasTrait<mlir::OpTrait::IsTerminator>())
      ++counts[op->getName().getStringRef().str()];
  });
  return counts;
}

Probe Pilot::probe(const Replay &replay, bool findsRemoved) {
  Choices choices = replay.getChoices();
  Case theCase = replay.recipe.makeCase(context, choices);
  Schedule steps =
      expectedToOptional(splitSteps(*theCase.schedule)).value_or(Schedule());
  // What follows the last of the user's steps says nothing of them.
  while (!steps.empty() && !recipe.overrides.isUsersStep(steps.back().text))
    steps.pop_back();
  TrialOptions options{.goal = TrialGoal::ScheduledIr,
                       .depth = Depth::Interpret};
  for (auto [index, step] : enumerate(steps))
    if (recipe.overrides.isUsersStep(step.text))
      options.usersSteps.insert(index);
  theCase.schedule = std::move(steps);
  TrialReport report = oracle.runTrial(theCase, options);
  Judgement &judgement = report.judgement;
  Probe found{judgement.coverage.changedByUser,
              isFinding(judgement.verdict) &&
                  options.usersSteps.contains(report.finishedSteps),
              std::move(judgement.coverage.patterns)};
  if (!findsRemoved || !found.changed || !recipe.overrides.schedule)
    return found;
  if (auto after = expectedToOptional(
          parseModule(report.scheduledIr, context, "pilot"))) {
    std::map<std::string, int> left = countOps(**after);
    for (const auto &[name, count] : countOps(*theCase.program))
      if (left[name] < count)
        found.removed.insert(found.removed.end(),
                             std::min(count - left[name], 2), name);
  }
  return found;
}

void Pilot::addAim(Aim aim) {
  if (aims.size() < mostAims && none_of(aims, [&](const Aim &other) {
        return other.focus == aim.focus && other.pattern == aim.pattern;
      }))
    aims.push_back(std::move(aim));
}

/// The few ops that a pass has taken away are likely to be what it matches.
void Pilot::learnFrom(const Probe &found, const std::string &pattern) {
  constexpr size_t mostOps = 3;
  if (!found.removed.empty() && found.removed.size() <= mostOps)
    addAim({found.removed, pattern});
}

/// For a pass that has given no hint: programs around each op in turn.
void Pilot::sweepOps() {
  for (StringRef dialect : {"affine", "arith", "bufferization", "linalg",
                            "math", "memref", "scf", "tensor", "vector"})
    for (mlir::OperationName name :
         getOpsOfDialect(context.getOrLoadDialect(dialect))) {
      Aim aim{{name.getStringRef().str()}};
      Probe found =
          probe(getReplay(aim, nextIndex++, 0), /*findsRemoved=*/true);
      if (found.hits(aim))
        addAim(std::move(aim));
      learnFrom(found, "");
    }
}

/// Aims that are learnt on the way are measured too.
void Pilot::measureAims() {
  std::vector<unsigned> hits;
  unsigned probes = probesPerAim / thrift;
  while (hits.size() < aims.size()) {
    Aim aim = aims[hits.size()];
    unsigned &count = hits.emplace_back();
    for (unsigned left = probes; left > 0; --left) {
      Probe found = probe(getReplay(aim, nextIndex++, 0), count == 0);
      count += found.hits(aim);
      if (found.hits(aim))
        learnFrom(found, aim.pattern);
    }
  }
  std::vector<Aim> kept;
  for (auto [aim, count] : zip_equal(aims, hits)) {
    unsigned best = 0;
    for (auto [other, otherCount] : zip_equal(aims, hits))
      best = std::max(best, other.pattern == aim.pattern ? otherCount : 0);
    aim.tries = count ? std::min(mostTries, 2 * probes / count) : blindTries;
    aim.tries = divideCeil(aim.tries, thrift);
    // One that is far behind another for the same pattern only costs time.
    if (4 * count >= best)
      kept.push_back(aim);
  }
  aims = std::move(kept);
}

Leaning Pilot::plan() {
  unsigned changed = 0;
  PatternUses patterns;
  auto note = [&](const Probe &found, bool counts) {
    for (const auto &[name, use] : found.patterns) {
      patterns[name].applied += counts ? use.applied : 0;
      patterns[name].root = use.root;
    }
  };
  for (uint64_t index = 0; index < plainCases; ++index) {
    Probe found = probe(Replay::forCampaign(recipe, seed, index));
    // The campaign has work enough with that, and each hang would take long.
    if (found.fails)
      return {};
    changed += found.changed;
    note(found, /*counts=*/true);
  }
  bool isRare = changed < enoughChanged;
  std::vector<Probe> hits;
  if (isRare && recipe.overrides.schedule)
    for (unsigned left = broadProbes / thrift; left > 0; --left) {
      Probe found = probe(getReplay({}, nextIndex++, 0), /*findsRemoved=*/true);
      note(found, /*counts=*/false);
      if (found.changed)
        hits.push_back(std::move(found));
    }
  // A stock pass that often applies has too many patterns to aim at.
  if (isRare || !oracle.getOptions().tools.passPlugins.empty()) {
    std::vector<Aim> rare;
    for (const auto &[name, use] : patterns)
      if (use.applied < enoughApplied && use.root != anyRoot)
        rare.push_back({{use.root}, name});
    // If there are too many, each seed takes others.
    std::ranges::sort(rare, {}, [&](const Aim &aim) {
      return xxh3_64bits(aim.pattern + std::to_string(seed));
    });
    for (const Aim &aim : ArrayRef(rare).take_front(mostAims * 3 / 4))
      addAim(aim);
  }
  if (!hits.empty())
    addAim({});
  for (const Probe &found : ArrayRef(hits).take_front(3))
    learnFrom(found, "");
  if (isRare && aims.empty() && thrift == 1)
    sweepOps();
  measureAims();
  return {aims, isRare ? 75U : 35U};
}

Leaning tilefuzz::runPilot(const Recipe &recipe, uint64_t seed, Oracle &oracle,
                           mlir::MLIRContext &context) {
  return Pilot(recipe, seed, oracle, context).plan();
}

Replay tilefuzz::chooseReplay(const Recipe &recipe, uint64_t seed,
                              uint64_t index, const Leaning &leaning,
                              Oracle &oracle, mlir::MLIRContext &context) {
  Choices choices = Choices::fromSeed(seed + 1, ~index);
  if (leaning.aims.empty() || !mayLean(recipe, index) ||
      !choices.chance(leaning.percent))
    return Replay::forCampaign(recipe, seed, index);
  Aim aim = choices.pick(leaning.aims);
  Pilot pilot(recipe, seed, oracle, context);
  for (unsigned attempt = 1;; ++attempt) {
    Replay replay = pilot.getReplay(aim, index, attempt);
    if (attempt >= aim.tries || pilot.probe(replay).hits(aim))
      return replay;
  }
}
