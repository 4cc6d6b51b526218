#include "fuzz/libfuzzer/Novelty.h"

#include "oracle/judge/OpKind.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <set>

using namespace mlir;
using namespace tilefuzz;

static constexpr size_t tallySize = 1 << 22;

/// The passes, their options and the ops of scripts, without their numbers.
static std::set<uint64_t> getTransformations(const Schedule &schedule) {
  std::set<uint64_t> hashes{0};
  for (const Step &step : schedule) {
    SmallVector<StringRef> words;
    llvm::SplitString(step.text, words, " \n(){}[]<>,=\"0123456789");
    for (StringRef word : words)
      if (step.kind == Step::Kind::Passes || word.starts_with("transform."))
        hashes.insert(llvm::xxh3_64bits(word));
  }
  return hashes;
}

namespace {

struct OpsUnderTransformations {
  explicit OpsUnderTransformations(const Case &theCase) {
    llvm::DenseSet<size_t> seen;
    std::set<uint64_t> kinds;
    theCase.program.get().walk([&](Operation *op) {
      ++opCount;
      // The set reserves the largest values.
      if (OpKind kind(op); seen.insert(kind.getHash() >> 1).second)
        kinds.insert(llvm::xxh3_64bits(kind.describe()));
    });
    std::set<uint64_t> transformations =
        getTransformations(theCase.schedule.value_or(Schedule()));
    transformationCount = transformations.size();
    for (uint64_t transformation : transformations)
      for (uint64_t kind : kinds)
        places.push_back((kind ^ transformation) % tallySize);
  }

  std::vector<size_t> places;
  size_t opCount = 0;
  size_t transformationCount = 0;
};

} // namespace

Novelty::Novelty() : meetings(tallySize) {}

double Novelty::estimate(const Case &theCase) const {
  // What a case costs however small it is, in ops.
  constexpr double overhead = 30;
  OpsUnderTransformations found(theCase);
  double novelty = 0;
  for (size_t place : found.places)
    novelty += 1 / std::pow(1.0 + meetings[place], 2);
  return novelty / std::sqrt(found.transformationCount) /
         (overhead + found.opCount);
}

void Novelty::noteJudged(const Case &theCase) {
  // Workers may lose each other's counts, which does no harm.
  for (size_t place : OpsUnderTransformations(theCase).places)
    meetings[place] = llvm::SaturatingAdd<uint8_t>(meetings[place], 1);
}
