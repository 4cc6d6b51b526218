// A reducer only guesses; the search decides. So a reducer need not preserve
// what a program computes, and knows nothing of defects.

#include "fuzz/reduce/Reduce.h"

#include "fuzz/reduce/Reducers.h"
#include "fuzz/reduce/Search.h"

using namespace tilefuzz;
using namespace tilefuzz::reducers;

using Reducer = void (*)(Candidate &);

/// These make every later trial several times cheaper.
static constexpr Reducer firstCuts[] = {simplifyMachine, dropSteps,
                                        dropScriptOps};

/// What removes many ops comes before what simplifies one. Arguments go as soon
/// as they are unused, because each trial pays for their data.
static constexpr Reducer structure[] = {
    dropResults,          returnEarlierValues, cutOps,      dropArguments,
    unwrapRegions,        bypassOps,           dropSymbols, dropCarriedValues,
    replaceStructuredOps, simplifyGenerics,    simplifyOps, dropOptions};

/// Small shapes leave a defect few ways to show, so they wait until the
/// structure is settled. Tiles shrink first, since a shape must outgrow them.
static constexpr Reducer numbers[] = {shrinkTileSizes, shrinkShapes,
                                      shrinkIndices, simplifyTypes};

/// Plain data hide the most.
static constexpr Reducer data[] = {simplifyData};

static constexpr llvm::ArrayRef<Reducer> stages[] = {firstCuts, structure,
                                                     numbers, data};

static void runReducer(Reducer reducer, Search &search) {
  // After an edit is accepted, the next one has about the same index.
  for (size_t index = 0; !search.isStopped();) {
    Candidate candidate(search.getBest(), search.getJudgement());
    reducer(candidate);
    if (index >= candidate.countEdits())
      return;
    candidate.makeEdit(index);
    index += !search.attempt(candidate);
  }
}

/// A stage runs only while those before it can do nothing.
static void runToFixedPoint(llvm::ArrayRef<llvm::ArrayRef<Reducer>> stages,
                            Search &search) {
  if (stages.empty())
    return;
  runToFixedPoint(stages.drop_back(), search);
  Size start = search.getSize();
  for (Size before; before != search.getSize();) {
    before = search.getSize();
    for (Reducer reducer : stages.back())
      runReducer(reducer, search);
  }
  if (search.getSize() != start)
    runToFixedPoint(stages, search);
}

static void runAll(Search &search, const ReduceOptions &options) {
  runToFixedPoint({firstCuts}, search);
  // No choices describe a program that has been edited.
  if (options.derivation)
    shrinkChoices(search, *options.derivation);
  runToFixedPoint(stages, search);
}

static Reduction conclude(Search &search, bool finished) {
  return {search.getBest().clone(), search.getJudgement(), finished,
          getTraits(search.getBest(), search.getJudgement())};
}

/// Goes back to where `search` lost the point, and reduces that case as far as
/// it goes with it. A defect may need an empty loop or a size of 1: the case
/// with the point then stays much larger, and is dropped.
static Reduction restorePoint(Search &search, const Judge &judge,
                              const JudgeOptions &judgeOptions,
                              const ReduceOptions &options) {
  constexpr uint64_t mostExtraWeight = 4;
  Reduction smallest = conclude(search, /*finished=*/true);
  const std::optional<Reduction> &start = search.getLastWithPoint();
  if (!options.keepsPoint || !start ||
      countLostPoints(smallest.smallest) == 0 ||
      start->judgement.verdict == Verdict::Timeout)
    return smallest;
  ReduceOptions quiet = options;
  quiet.onProgress = nullptr;
  Search second(start->smallest, start->judgement, judge, judgeOptions, quiet);
  second.keepPoint();
  runToFixedPoint(stages, second);
  const Size &size = second.getSize();
  if (!second.isStopped() && size.steps <= search.getSize().steps &&
      size.opWeight <= search.getSize().opWeight + mostExtraWeight &&
      second.confirm()) {
    smallest.smallest = second.getBest().clone();
    smallest.judgement = second.getJudgement();
  }
  return smallest;
}

Reduction tilefuzz::reduce(const Case &failing, const Judgement &finding,
                           const Judge &judge, const ReduceOptions &options) {
  // Only a candidate that fails is blamed, so the others cost one trial.
  JudgeOptions unconfirmed;
  unconfirmed.confirm = false;
  Search hasty(failing, finding, judge, unconfirmed, options);
  runAll(hasty, options);
  if (hasty.isStopped())
    return conclude(hasty, /*finished=*/false);
  // Confirming a timeout takes ten times the limit, and cannot be stopped.
  if (finding.verdict == Verdict::Timeout || hasty.confirm())
    return restorePoint(hasty, judge, unconfirmed, options);

  // The failure came to depend on what earlier trials left in the process.
  Search careful(failing, finding, judge, JudgeOptions(), options);
  runAll(careful, options);
  return careful.isStopped()
             ? conclude(careful, /*finished=*/false)
             : restorePoint(careful, judge, JudgeOptions(), options);
}
