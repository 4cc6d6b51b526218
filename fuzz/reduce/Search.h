// Keeps the smallest case so far, and decides whether a candidate replaces it.

#ifndef TILEFUZZ_FUZZ_REDUCE_SEARCH_H
#define TILEFUZZ_FUZZ_REDUCE_SEARCH_H

#include "fuzz/identity/Signature.h"
#include "fuzz/reduce/Reduce.h"
#include "fuzz/reduce/Size.h"

namespace tilefuzz {

class Search {
public:
  Search(const Case &failing, const Judgement &finding, const Judge &judge,
         JudgeOptions judgeOptions, const ReduceOptions &options);

  /// Accepts `candidate` if it verifies, is smaller, has no new trait and falls
  /// into the same bucket.
  bool attempt(const Case &candidate);
  /// Whether the best case fails the same way in a fresh process.
  bool confirm();
  /// From now on, accepts no candidate that has less of a point.
  void keepPoint() { keepsPoint = true; }
  /// The best case from before the point was first lost, if it was.
  const std::optional<Reduction> &getLastWithPoint() const {
    return lastWithPoint;
  }
  /// Once true, it stays so.
  bool isStopped();

  const Case &getBest() const { return best; }
  const Size &getSize() const { return size; }
  const Judgement &getJudgement() const { return judgement; }
  unsigned countTrials() const { return trials; }

private:
  bool failsTheSameWay(const Judgement &other) const;
  void adopt(Case theCase, Judgement itsJudgement);

  const Judge &judge;
  JudgeOptions judgeOptions;
  const ReduceOptions &options;

  Case best;
  Judgement judgement;
  Size size;
  Traits traits;
  /// Hashes of the candidates that have been seen.
  std::set<uint64_t> seen;
  std::optional<Reduction> lastWithPoint;
  bool keepsPoint = false;
  unsigned trials = 0;
  bool stopped = false;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REDUCE_SEARCH_H
