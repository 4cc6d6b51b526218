// Finds one data set on which the function is defined, and then varies it.

#include "oracle/inputs/DataSets.h"

#include "oracle/inputs/CallTypes.h"
#include "oracle/inputs/InputTrials.h"
#include "oracle/inputs/Prober.h"
#include "oracle/inputs/Solver.h"

#include <cmath>

using namespace mlir;
using namespace tilefuzz;
using sizing::StartValues;
using Kind = Fill::Kind;
using Role = sizing::Variable::Role;

/// Wide data tell more elements apart; narrow data keep more sums exact.
constexpr int64_t wideData = 47;
constexpr int64_t mediumData = 9;
constexpr int64_t narrowData = 3;
constexpr size_t maxEmptyLoops = 3;
constexpr unsigned maxLongSizes = 4;
/// Probes get this many steps, or half of what the other sets took.
constexpr uint64_t leastProbeSteps = 2'500'000;

/// Between them, these four give any two neighbouring flags every pair of
/// values.
static StartValues getUsualStart() {
  return {{13, 7, 11, 5, 19, 9, 3, 17, 6, 10, 15, 14}, {}, {2, 1, 3}, {1}};
}
static StartValues getLargeStart() {
  return {{19, 37, 23, 11, 5, 13, 7, 21, 3, 9}, {3, 5, 2}, {1, 3, 2}, {0}};
}
static StartValues getOtherStart() {
  return {{6, 17, 9, 10, 3, 7, 5, 11, 13, 14}, {}, {3, 2, 5}, {1, 0}};
}
static StartValues getSmallStart() { return {{3, 2, 5, 1}, {}, {0}, {0, 1}}; }

/// For constraints that the analysis missed: sizes with room to spare, and then
/// sizes that are all equal and round.
static std::vector<StartValues> getFallbackStarts() {
  std::vector<StartValues> starts{getLargeStart(), getOtherStart()};
  for (int64_t size : {8, 16, 4, 64, 2, 1}) {
    starts.push_back({{size}, {}, {0}, {1}});
    starts.push_back({{size}, {2}, {1}, {0}});
  }
  starts.push_back({{8}, {1}, {0}, {1}});
  starts.push_back({{8}, {0}, {0}, {0}});
  return starts;
}

/// For data that serve as indices, divisors or shift amounts; liveliest first.
static std::vector<Fill> getTameFills(const Inputs &inputs) {
  std::set<int64_t, std::greater<>> sizes;
  for (const auto &[index, input] : inputs)
    sizes.insert(input.shape->begin(), input.shape->end());
  std::vector<Fill> fills;
  constexpr size_t maxSizesTried = 4;
  for (int64_t size : sizes)
    if (size > 2 && (fills.size() < maxSizesTried || size == *sizes.rbegin()))
      fills.push_back({Kind::Indices, size - 1});
  llvm::append_values(fills, Fill{Kind::Permutation}, Fill{Kind::Positive, 7},
                      Fill{Kind::Positive, 2}, Fill{Kind::Indices, 1},
                      Fill{Kind::Positive, 1}, Fill{Kind::Indices, 0});
  return fills;
}

namespace {
class Chooser {
public:
  Chooser(func::FuncOp function, const Inputs &given,
          const InterpreterOptions &options, const LoopLimits &loopLimits)
      : function(function), given(given), options(options),
        longestTile(loopLimits.longestTile),
        problem(sizing::findProblem(function, given, loopLimits)),
        runner(function, given, *problem, options) {}

  llvm::Expected<Trial> chooseFirst();
  llvm::Expected<std::vector<DataSet>> choose();

private:
  bool hasVariable(Role role) const;
  bool fillsAny(function_ref<bool(ElementType)> isWanted);
  void tameData(Trial &best, const std::vector<int64_t> &solution);
  void freeData(Trial &best);
  void makeDefined(Trial &best);
  void makeExact(Trial &trial);
  void addSet(StringRef name, Kind kind, const StartValues &start);
  void addVariations();
  void addLongSizes();
  void addProbes(std::vector<DataSet> &sets, bool isDefined);

  func::FuncOp function;
  const Inputs &given;
  InterpreterOptions options;
  int64_t longestTile;
  std::unique_ptr<sizing::Problem> problem;
  InputTrials runner;
  /// The first is the one that the others are variations of.
  std::vector<Trial> trials;
};
} // namespace

bool Chooser::hasVariable(Role role) const {
  return llvm::is_contained(
      llvm::map_range(problem->variables,
                      [](sizing::Variable variable) { return variable.role; }),
      role);
}

bool Chooser::fillsAny(function_ref<bool(ElementType)> isWanted) {
  return llvm::any_of(runner.getFilledArguments(), [&](unsigned index) {
    return isWanted(*getElementType(function.getArgumentTypes()[index]));
  });
}

/// Tries each tame fill on all the arguments at once.
void Chooser::tameData(Trial &best, const std::vector<int64_t> &solution) {
  if (runner.getFilledArguments().empty())
    return;
  DataRecipe recipe = best.recipe;
  recipe.solution = solution;
  for (Fill fill : getTameFills(runner.makeInputs(recipe))) {
    if (best.isDefined() || !runner.canSearch())
      return;
    for (unsigned index : runner.getFilledArguments())
      recipe.ownFills[index] = fill;
    if (Trial trial = runner.run(recipe); trial.isMoreDefinedThan(best))
      best = std::move(trial);
  }
}

/// Gives the usual data back to each argument that did not need taming.
void Chooser::freeData(Trial &best) {
  for (unsigned index : runner.getFilledArguments()) {
    DataRecipe recipe = best.recipe;
    if (!recipe.ownFills.erase(index) || !runner.canAddSet())
      continue;
    if (Trial trial = runner.run(recipe); !best.isMoreDefinedThan(trial))
      best = std::move(trial);
  }
}

void Chooser::makeDefined(Trial &best) {
  std::set<std::vector<int64_t>> tried{best.recipe.solution};
  tameData(best, std::vector(best.recipe.solution));
  for (const StartValues &start : getFallbackStarts()) {
    if (best.hasFinished() || !runner.canSearch())
      break;
    DataRecipe recipe = best.recipe;
    recipe.solution = sizing::solve(*problem, start);
    if (!tried.insert(recipe.solution).second)
      continue;
    if (Trial trial = runner.run(recipe); trial.hasFinished())
      best = std::move(trial);
    tameData(best, recipe.solution);
  }
  freeData(best);
}

/// Narrows the data until nothing rounds. Where that does not help, as with
/// `math.exp`, it takes medium data, which at least do not overflow.
void Chooser::makeExact(Trial &trial) {
  if (trial.isExact() || !trial.hasFinished() ||
      runner.getFilledArguments().empty())
    return;
  for (int64_t most : {mediumData, narrowData}) {
    DataRecipe recipe = trial.recipe;
    if (std::exchange(recipe.fill.most, most) <= most || !runner.canAddSet())
      continue;
    Trial narrower = runner.run(recipe);
    if (trial.isMoreDefinedThan(narrower))
      continue;
    if (most == mediumData || narrower.isExact() ||
        (narrower.isFinite() && !trial.isFinite()))
      trial = std::move(narrower);
    if (trial.isExact())
      return;
  }
  // A long sum in a narrow type could come out as almost anything.
  for (unsigned sparsity : {4, 16, 64}) {
    if (trial.blurredShare == trial.nonFiniteShare || !runner.canAddSet())
      return;
    DataRecipe recipe = trial.recipe;
    recipe.fill.most = narrowData;
    recipe.fill.sparsity = sparsity;
    if (Trial sparser = runner.run(recipe); sparser.isExact())
      trial = std::move(sparser);
  }
}

/// Where the sizes of `start` leave the function undefined, those of the first
/// set are used.
void Chooser::addSet(StringRef name, Kind kind, const StartValues &start) {
  DataRecipe recipe = trials[0].recipe;
  recipe.fill.kind = kind;
  recipe.seed = trials.size();
  std::vector<std::vector<int64_t>> solutions{sizing::solve(*problem, start)};
  if (solutions[0] != recipe.solution && !start.emptyLoop && !start.longSize)
    solutions.push_back(recipe.solution);
  for (std::vector<int64_t> &solution : solutions) {
    recipe.solution = std::move(solution);
    Inputs inputs = runner.makeInputs(recipe);
    if (!runner.canAddSet() || llvm::any_of(trials, [&](const Trial &trial) {
          return trial.set.inputs == inputs;
        }))
      return;
    Trial trial = runner.run(recipe);
    if (!trial.hasFinished() || (trials[0].isDefined() && !trial.isDefined()))
      continue;
    if (trials[0].isExact())
      makeExact(trial);
    trial.set.name = runner.getFilledArguments().empty() && !start.emptyLoop
                         ? "other sizes and scalars"
                         : name;
    trial.set.isProbe = start.longSize != 0;
    trials.push_back(std::move(trial));
    return;
  }
}

void Chooser::addVariations() {
  addSet("all negative", Kind::Negative, getLargeStart());
  if (hasVariable(Role::Flag) || fillsAny(std::not_fn(isFloat)))
    addSet("top bits set", Kind::TopBits, getOtherStart());
  if (llvm::any_of(
          std::array{Role::Offset, Role::Count, Role::Flag, Role::Size},
          [&](Role role) { return hasVariable(role); }))
    addSet("small sizes", Kind::MixedSigns, getSmallStart());
  if (!llvm::all_of(trials, std::mem_fn(&Trial::isFinite)))
    addSet("all positive", Kind::Positive, getUsualStart());
  // Whole numbers saturate tanh, and lie outside the domain of asin.
  if (!trials[0].isExact() && fillsAny(isFloat))
    addSet("fractions", Kind::Fractions, getUsualStart());

  StartValues start = getUsualStart();
  for (size_t loop = 0;
       loop < std::min(problem->loopSpans.size(), maxEmptyLoops); ++loop) {
    start.emptyLoop = loop;
    addSet("zero trips", Kind::MixedSigns, start);
  }
}

/// The least prime above `number`. No tile divides it.
static int64_t getNextPrime(int64_t number) {
  for (int64_t divisor = number; divisor > 1;)
    for (divisor = std::sqrt(++number); number % divisor != 0;)
      --divisor;
  return number;
}

/// Sizes of more than two tiles: all at once if that is affordable, and else
/// one after another.
void Chooser::addLongSizes() {
  StartValues start = getUsualStart();
  std::vector<int64_t> usual = sizing::solve(*problem, start);
  start.longSize = getNextPrime(2 * longestTile + 1);
  start.maxWorkload = 400'000;
  StartValues allLong = start;
  allLong.sizes = {start.longSize};
  while (allLong.sizes.size() < maxLongSizes)
    allLong.sizes.push_back(getNextPrime(allLong.sizes.back()));
  std::vector<int64_t> affordable = sizing::solve(*problem, allLong);
  if (affordable == usual)
    return;
  addSet("several tiles", Kind::MixedSigns, allLong);
  allLong.maxWorkload = INT64_MAX;
  if (sizing::solve(*problem, allLong) == affordable)
    return;
  for (unsigned number = 0; number < maxLongSizes; ++number) {
    start.longOne = number;
    if (sizing::solve(*problem, start) != usual)
      addSet("several tiles", Kind::MixedSigns, start);
  }
}

void Chooser::addProbes(std::vector<DataSet> &sets, bool isDefined) {
  const Interpretation &first = sets.front().reference;
  if (first.status == Interpretation::Status::Unsupported ||
      first.status == Interpretation::Status::OverLimit || !runner.canAddSet())
    return;
  Prober prober(function, given, *problem, {options.vscale, options.maxSteps},
                sets.front());
  if (!isDefined) {
    std::optional<DataSet> found = prober.findDefined();
    if (!found)
      return;
    sets.front() = std::move(*found);
  }
  for (DataSet &probe :
       prober.probe(std::max(leastProbeSteps, runner.getSpentSteps() / 2)))
    sets.push_back(std::move(probe));
}

llvm::Expected<Trial> Chooser::chooseFirst() {
  if (llvm::any_of(llvm::seq<unsigned>(problem->terms.size()),
                   [&](unsigned number) {
                     return problem->terms[number].op ==
                            sizing::Operator::VScale;
                   }) &&
      !sizing::canMeetNeeds(*problem, getUsualStart()))
    problem->vscales = {options.vscale};
  DataRecipe recipe{sizing::solve(*problem, getUsualStart()),
                    {Kind::MixedSigns, wideData}};
  llvm::Expected<Trial> first = runner.runFirst(recipe);
  if (!first && hasVariable(Role::Size)) {
    llvm::consumeError(first.takeError());
    recipe.solution = sizing::solve(*problem, {{1}, {}, {0}, {1}});
    first = runner.runFirst(recipe);
  }
  if (!first)
    return first.takeError();
  if (!first->isDefined() &&
      first->set.reference.status != Interpretation::Status::Unsupported)
    makeDefined(*first);
  return first;
}

llvm::Expected<std::vector<DataSet>> Chooser::choose() {
  llvm::Expected<Trial> first = chooseFirst();
  if (!first)
    return first.takeError();
  makeExact(*first);
  if (!runner.getFilledArguments().empty())
    first->set.name = "mixed signs";
  trials.push_back(std::move(*first));
  if (trials[0].hasFinished())
    addVariations();
  if (trials[0].hasFinished() && longestTile > 0)
    addLongSizes();
  // A run that skips the loop around the events is defined, but shows less.
  auto hasEvents = [](const Trial &trial) {
    return !trial.set.reference.outputs.transcript.events.empty();
  };
  bool isDefined = llvm::any_of(trials, [&](const Trial &trial) {
    return trial.isDefined() && (hasEvents(trial) || !hasEvents(trials[0]));
  });

  // Finite outputs come first. Those that are all NaN would agree with almost
  // anything.
  if (isDefined)
    llvm::erase_if(trials, std::not_fn(std::mem_fn(&Trial::isDefined)));
  bool hasFinite = llvm::any_of(trials, std::mem_fn(&Trial::isFinite));
  std::vector<DataSet> sets;
  for (bool isFinite : {true, false})
    for (Trial &trial : trials)
      if (trial.isFinite() == isFinite &&
          (trial.nonFiniteShare < 1 || !hasFinite))
        sets.push_back(std::move(trial.set));
  addProbes(sets, isDefined);
  return sets;
}

/// `given` with its static shapes written out, if it leaves nothing open.
static std::optional<Inputs> getSettledInputs(func::FuncOp function,
                                              Inputs given) {
  for (BlockArgument argument : function.getArguments()) {
    Input &input = given[argument.getArgNumber()];
    if (!input.shape && !ShapedType::isDynamicShape(getDeclaredShape(argument)))
      input.shape = getDeclaredShape(argument);
    if (!input.shape ||
        (input.values.empty() && countElements(*input.shape) != 0))
      return std::nullopt;
  }
  return given;
}

llvm::Expected<std::vector<DataSet>>
tilefuzz::chooseDataSets(func::FuncOp function, const Inputs &given,
                         const InterpreterOptions &options,
                         const LoopLimits &loopLimits) {
  if (llvm::Error error = checkSignature(function))
    return error;
  if (llvm::Error error = validateInputs(function, given))
    return error;
  std::optional<Inputs> settled = getSettledInputs(function, given);
  if (!settled)
    return Chooser(function, given, options, loopLimits).choose();
  llvm::Expected<DataSet> set =
      runOnInputs(function, std::move(*settled), options);
  if (!set)
    return set.takeError();
  std::vector<DataSet> sets;
  sets.push_back(std::move(*set));
  return sets;
}

llvm::Expected<DataSet>
tilefuzz::chooseFirstDataSet(func::FuncOp function, const Inputs &given,
                             const InterpreterOptions &options) {
  if (llvm::Error error = checkSignature(function))
    return error;
  if (llvm::Error error = validateInputs(function, given))
    return error;
  llvm::Expected<Trial> first =
      Chooser(function, given, options, {}).chooseFirst();
  if (!first)
    return first.takeError();
  return std::move(first->set);
}
