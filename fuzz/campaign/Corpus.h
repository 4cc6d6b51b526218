// The mutants that have made the user's passes do something new. They lie in
// the campaign's folder, so that it resumes with them.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_CORPUS_H
#define TILEFUZZ_FUZZ_CAMPAIGN_CORPUS_H

#include "fuzz/guidance/Counters.h"
#include "fuzz/guidance/Mutator.h"

#include "llvm/ADT/DenseSet.h"

namespace tilefuzz {

class Corpus {
public:
  /// Takes up what an earlier run has left in `folder`.
  Corpus(std::string folder, size_t seedCount);

  /// Keeps a descendant of the seed with this number, if it has a new feature.
  llvm::Error offer(size_t seed, const MutantText &mutant,
                    llvm::ArrayRef<Hit> hits);
  llvm::ArrayRef<MutantText> getKept(size_t seed) const { return kept[seed]; }

private:
  void load(const std::string &path);

  std::string folder;
  std::vector<std::vector<MutantText>> kept;
  /// Each seed has its own features: what one has shown may yet be wrong in
  /// another, which has other passes or another pattern.
  llvm::DenseSet<std::pair<size_t, uint32_t>> features;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_CORPUS_H
