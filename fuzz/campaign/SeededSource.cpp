#include "fuzz/campaign/SeededSource.h"

using namespace tilefuzz;

void SeededSource::start(Ledger &ledger) {
  summary = &ledger.getSummary();
  position = summary->done.below;
  unfinished = ledger.getUnfinished();
}

/// The number of cases in this shard.
std::optional<uint64_t> SeededSource::getGoal() const {
  if (!options.cases)
    return std::nullopt;
  return *options.cases / options.shard.count +
         (options.shard.index < *options.cases % options.shard.count);
}

std::optional<Job> SeededSource::takeJob() {
  if (!unfinished.empty()) {
    Job job{unfinished.back()};
    unfinished.pop_back();
    return job;
  }
  while (summary->done.contains(position))
    ++position;
  if (position >= getGoal().value_or(UINT64_MAX))
    return std::nullopt;
  return Job{position++ * options.shard.count + options.shard.index};
}

JobResult SeededSource::perform(const Job &job, Worker &worker) {
  Replay replay = Replay::forCampaign(options.recipe, options.seed, *job.index);
  Choices choices = replay.getChoices();
  mlir::MLIRContext &context = worker.getContext();
  Case theCase = replay.recipe.makeCase(context, choices);
  return {worker.judge(std::move(theCase), choices,
                       [&] { return replay.makeCase(context).origin.token; })};
}
