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
  // A later draw has an index of its own, so its token is like any other.
  constexpr uint64_t indicesBetweenDraws = uint64_t{1} << 40;
  uint64_t mostDraws = recipe.generator.version > 3 ? 12 : 1;
  std::vector<std::string> redrawn;
  while (true) {
    CaseResult result = draw(*job.index + redrawn.size() * indicesBetweenDraws,
                             wire::decode<Leaning>(job.request), worker);
    const Judgement &judgement = result.diagnosis.judgement;
    if (!isLacked(judgement.cause) || redrawn.size() + 1 == mostDraws) {
      result.redrawn = std::move(redrawn);
      return {std::move(result)};
    }
    redrawn.push_back(describeLack(judgement.message));
  }
}

CaseResult SeededSource::draw(uint64_t index, const Leaning &given,
                              Worker &worker) const {
  mlir::MLIRContext &context = worker.getContext();
  const Recipe &recipe = options.recipe;
  Replay replay = chooseReplay(recipe, options.seed, index, given,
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
      return result;
  return judge(std::nullopt);
}

void SeededSource::finishJob(const Job &job, const JobResult &done) {
  if (!job.index)
    leaning = wire::decode<Leaning>(done.reply);
}
