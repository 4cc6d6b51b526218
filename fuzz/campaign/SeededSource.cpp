#include "fuzz/campaign/SeededSource.h"

#include "oracle/support/Wire.h"

using namespace tilefuzz;

void SeededSource::start(Ledger &ledger) {
  summary = &ledger.getSummary();
  indices.start(*summary);
  unfinished = ledger.getUnfinished();
}

std::optional<Job> SeededSource::takeJob() {
  if (unfinished.empty() && !indices.hasNext())
    return std::nullopt;
  uint64_t index = unfinished.empty() ? indices.getNext() : unfinished.back();
  if (!leaning && mayLean(options.recipe, index))
    return std::exchange(isPilotUnderWay, true) ? std::nullopt
                                                : std::optional(Job());
  if (unfinished.empty())
    indices.takeNext();
  else
    unfinished.pop_back();
  return Job{index, wire::encode(leaning.value_or(Leaning()))};
}

JobResult SeededSource::perform(const Job &job, Worker &worker) {
  mlir::MLIRContext &context = worker.getContext();
  const Recipe &recipe = options.recipe;
  if (!job.index)
    return {{},
            worker.onlyPrints
                ? ""
                : wire::encode(runPilot(recipe, options.seed,
                                        worker.getOracle(), context))};
  Replay replay = chooseReplay(recipe, options.seed, *job.index,
                               wire::decode<Leaning>(job.request),
                               worker.getOracle(), context);
  auto judge = [&](std::optional<Depth> depth) {
    Choices choices = replay.getChoices();
    Case theCase = replay.recipe.makeCase(context, choices);
    CaseResult result = worker.judge(
        std::move(theCase), choices,
        [&] { return replay.makeCase(context).origin.token; }, depth);
    result.generator = replay.recipe.generator;
    return result;
  };
  // Such programs are there for the user's passes. They would also meet defects
  // of the plain lowering, which are not what the user is after.
  const GeneratorOptions &generator = replay.recipe.generator;
  if (!options.depth && recipe.overrides.hasUsersSteps() &&
      (!generator.focus.empty() ||
       generator.profile != recipe.generator.profile))
    if (CaseResult result = judge(Depth::Interpret);
        result.diagnosis.judgement.verdict != Verdict::Unsupported)
      return {std::move(result)};
  return {judge(std::nullopt)};
}

void SeededSource::finishJob(const Job &job, const JobResult &done) {
  if (!job.index)
    leaning = wire::decode<Leaning>(done.reply);
}
