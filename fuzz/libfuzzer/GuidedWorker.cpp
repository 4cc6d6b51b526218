#include "fuzz/libfuzzer/GuidedWorker.h"

#include "fuzz/findings/Artifact.h"
#include "oracle/case/Context.h"
#include "oracle/process/Wire.h"

using namespace llvm;
using namespace tilefuzz;

GuidedWorker::GuidedWorker(const Setup &setup, const Recipe &recipe,
                           Novelty &novelty)
    : recipe(recipe), novelty(novelty), context(createContext()),
      worker(setup, recipe, /*seed=*/0) {}

Outcome GuidedWorker::judge(StringRef bytes) {
  Artifact artifact(recipe, bytes);
  Case theCase = artifact.makeCase(*context);
  novelty.noteJudged(theCase);
  Outcome outcome{worker.judge(std::move(theCase), artifact.choices)};
  if (!isFinding(outcome.result.diagnosis.judgement.verdict))
    outcome.hits = feedback.getHits();
  return outcome;
}

/// Drops the bytes that the generators do not read.
Case GuidedWorker::makeAndTrim(std::string &bytes) {
  Choices choices = Choices::fromBytes(arrayRefFromStringRef(bytes));
  Case theCase = recipe.makeCase(*context, choices);
  bytes.resize(
      std::min(bytes.size(), sizeof(uint16_t) * choices.getMade().size()));
  return theCase;
}

std::string GuidedWorker::findMutant(const Request &request,
                                     Mutation mutation) {
  constexpr unsigned candidates = 12;
  Choices random = Choices::fromSeed(request.seed, 1);
  std::pair<double, std::string> best;
  for (unsigned count = 0; count < candidates; ++count) {
    std::string mutant =
        mutate(request.bytes, mutation, request.maxSize, random);
    double estimate = novelty.estimate(makeAndTrim(mutant));
    best = std::max(best, {estimate, std::move(mutant)});
  }
  return best.second;
}

std::string GuidedWorker::handle(StringRef encoded) {
  auto errand = wire::decode<Errand>(encoded);
  const Request &request = errand.request;
  if (errand.task)
    return worker.handle(wire::encode(*errand.task));
  if (request.kind == Request::Kind::Judge)
    return wire::encode(judge(request.bytes));
  if (errand.mutation)
    return findMutant(request, *errand.mutation);
  Choices random = Choices::fromSeed(request.seed, 1);
  std::string fresh = mutate("", Mutation::Fresh, request.maxSize, random);
  makeAndTrim(fresh);
  return fresh;
}
