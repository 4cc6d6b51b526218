// Shrinks the choices that a case was generated from.

#include "fuzz/reduce/Reducers.h"
#include "fuzz/reduce/Search.h"

using namespace tilefuzz;

/// Most changed choices give another program altogether, which passes. Editing
/// the program gains more for each trial, so it gets the rest of the time.
static constexpr unsigned mostTrials = 24;
static constexpr unsigned mostCandidates = 200;

void tilefuzz::shrinkChoices(Search &search, const Derivation &derivation) {
  std::vector<uint16_t> best = derivation.choices;
  unsigned lastTrial = search.countTrials() + mostTrials;
  unsigned candidates = 0;
  auto attempt = [&](std::vector<uint16_t> values) {
    if (values == best || ++candidates > mostCandidates ||
        search.countTrials() >= lastTrial || search.isStopped())
      return;
    Case candidate = search.getBest().clone();
    Choices choices = Choices::fromValues(std::move(values));
    Case generated =
        derivation.recipe.makeCase(*candidate.program->getContext(), choices);
    candidate.program = std::move(generated.program);
    candidate.inputs = std::move(generated.inputs);
    // Simpler data alone are not worth a trial yet.
    Size size = Size::of(candidate);
    if (std::pair(size.opWeight, size.extents) <
            std::pair(search.getSize().opWeight, search.getSize().extents) &&
        search.attempt(candidate))
      best = choices.getMade();
  };
  // From the back, because a choice changes the meaning of those after it.
  for (size_t length = best.size() / 2; length > 0; length /= 2) {
    for (size_t end = best.size(); end >= length;
         end = std::min(end - length, best.size())) {
      std::vector<uint16_t> zeroed = best;
      std::fill_n(zeroed.begin() + (end - length), length, 0);
      attempt(std::move(zeroed));
    }
  }
}
