// Makes a failing case small.

#ifndef TILEFUZZ_FUZZ_REDUCE_REDUCE_H
#define TILEFUZZ_FUZZ_REDUCE_REDUCE_H

#include "fuzz/identity/Signature.h"
#include "fuzz/recipe/Recipe.h"
#include "oracle/judge/Oracle.h"

namespace tilefuzz {

using Judge = std::function<Judgement(const Case &, const JudgeOptions &)>;

/// What a generated case was made from.
struct Derivation {
  Recipe recipe;
  std::vector<uint16_t> choices;
};

struct ReduceOptions {
  /// Asked between trials. Stopping early leaves the best case so far.
  std::function<bool()> shouldStop;
  /// Called with each smaller case that is accepted.
  std::function<void(const Case &)> onProgress;
  std::optional<Derivation> derivation;
  /// Asked of each candidate that fails the same way.
  std::function<bool(const Case &, const Judgement &)> accepts;
  /// Prefers a case that still has its point; see `countLostPoints`.
  bool keepsPoint = true;
};

struct Reduction {
  Case smallest;
  /// Of `smallest`, with its blame.
  Judgement judgement;
  /// No reducer could make it smaller.
  bool finished = false;
  /// Of the smallest case that was met, with or without its point.
  Traits traits;
};

/// `failing` has a schedule, and `finding`, with its blame, is its judgement.
Reduction reduce(const Case &failing, const Judgement &finding,
                 const Judge &judge, const ReduceOptions &options);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REDUCE_REDUCE_H
