// Gives a Problem's variables values, by a bounded local search.

#ifndef TILEFUZZ_ORACLE_INPUTS_SOLVER_H
#define TILEFUZZ_ORACLE_INPUTS_SOLVER_H

#include "oracle/inputs/Problem.h"

namespace tilefuzz::sizing {

/// The values to start from. Each list is dealt out, again and again, to the
/// variables that need not be equal.
struct StartValues {
  std::vector<int64_t> sizes;
  /// Empty stands for more of `sizes`.
  std::vector<int64_t> counts;
  std::vector<int64_t> offsets;
  std::vector<int64_t> flags;
  /// A loop that must not run. The offsets that only it uses are then far out
  /// of bounds.
  std::optional<unsigned> emptyLoop;
  /// Sizes shrink until their product in any one op is below this.
  int64_t maxWorkload = 60'000;
  /// Of the sizes and counts that need not be equal, the one of this number
  /// starts from `longSize`, and does not shrink.
  std::optional<unsigned> longOne;
  int64_t longSize = 0;
};

/// One value for each variable: the best that was found, which need not meet
/// every constraint. The same problem and start always give the same values.
std::vector<int64_t> solve(const Problem &problem, const StartValues &start);
/// Whether those values meet every need.
bool canMeetNeeds(const Problem &problem, const StartValues &start);

} // namespace tilefuzz::sizing

#endif // TILEFUZZ_ORACLE_INPUTS_SOLVER_H
