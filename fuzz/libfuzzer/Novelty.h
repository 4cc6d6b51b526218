// Guesses how much a case will show that is new. Making a case costs a small
// part of judging it, so it pays to make several and judge the best.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_NOVELTY_H
#define TILEFUZZ_FUZZ_LIBFUZZER_NOVELTY_H

#include "oracle/case/Case.h"
#include "oracle/support/SharedMemory.h"

namespace tilefuzz {

/// One tally serves all the workers that are forked while it lives.
class Novelty {
public:
  Novelty();

  /// For the time that the case is likely to take. Zero is the least.
  double estimate(const Case &theCase) const;
  void noteJudged(const Case &theCase);

private:
  /// By a hash of a kind of op and a transformation: the cases that had both.
  SharedMemory meetings;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_NOVELTY_H
