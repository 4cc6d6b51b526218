#include "fuzz/campaign/SeededSource.h"

using namespace tilefuzz;

void SeededSource::start(Ledger &ledger) {
  summary = &ledger.getSummary();
  indices.start(*summary);
  unfinished = ledger.getUnfinished();
}

std::optional<Job> SeededSource::takeJob() {
  if (!unfinished.empty()) {
    Job job{unfinished.back()};
    unfinished.pop_back();
    return job;
  }
  return indices.hasNext() ? std::optional(Job{indices.takeNext()}) : std::nullopt;
}

JobResult SeededSource::perform(const Job &job, Worker &worker) {
  Replay replay = Replay::forCampaign(options.recipe, options.seed, *job.index);
  Choices choices = replay.getChoices();
  mlir::MLIRContext &context = worker.getContext();
  Case theCase = replay.recipe.makeCase(context, choices);
  return {worker.judge(std::move(theCase), choices,
                       [&] { return replay.makeCase(context).origin.token; })};
}
