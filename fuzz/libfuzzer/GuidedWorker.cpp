#include "fuzz/libfuzzer/GuidedWorker.h"

#include "fuzz/findings/Artifact.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "oracle/process/Wire.h"

using namespace llvm;
using namespace tilefuzz;

GuidedWorker::GuidedWorker(const Setup &setup, const Recipe &recipe)
    : recipe(recipe), context(createContext()),
      worker(setup, recipe, /*seed=*/0) {}

Outcome GuidedWorker::judge(StringRef bytes) {
  Artifact artifact(recipe, bytes);
  Case theCase = artifact.makeCase(*context);
  Outcome outcome{worker.judge(std::move(theCase), artifact.choices)};
  if (!isFinding(outcome.result.diagnosis.judgement.verdict))
    outcome.hits = feedback.getHits();
  return outcome;
}

/// Many a choice can change without changing the case, and judging a case costs
/// far more than making one.
std::string GuidedWorker::findMutant(const Request &request,
                                     Mutation mutation) {
  constexpr unsigned mostAttempts = 8;
  // Drops the bytes that the generators do not read.
  auto trimAndPrint = [&](std::string &bytes) {
    Choices choices = Choices::fromBytes(arrayRefFromStringRef(bytes));
    Case theCase = recipe.makeCase(*context, choices);
    bytes.resize(
        std::min(bytes.size(), sizeof(uint16_t) * choices.getMade().size()));
    return printCase(theCase);
  };
  std::string parent = mutation == Mutation::Fresh ? "" : request.bytes;
  std::string parentCase = parent.empty() ? "" : trimAndPrint(parent);
  Choices random = Choices::fromSeed(request.seed, 1);
  std::string mutant;
  for (unsigned attempt = 0; attempt < mostAttempts; ++attempt) {
    mutant = mutate(parent, mutation, request.maxSize, random);
    if (trimAndPrint(mutant) != parentCase)
      break;
  }
  return mutant;
}

std::string GuidedWorker::handle(StringRef encoded) {
  auto errand = wire::decode<Errand>(encoded);
  if (errand.task)
    return worker.handle(wire::encode(*errand.task));
  if (errand.request.kind == Request::Kind::Mutate)
    return findMutant(errand.request, errand.mutation);
  return wire::encode(judge(errand.request.bytes));
}
