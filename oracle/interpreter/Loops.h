// The sequential loop that scf.for and affine.for share.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_LOOPS_H
#define TILEFUZZ_ORACLE_INTERPRETER_LOOPS_H

#include "oracle/interpreter/Machine.h"

namespace tilefuzz::interp {

/// The first argument of `body` is the induction variable.
struct CountedLoop {
  const Body *body;
  Uses inits;
  Slots results;
  Scalar counter;

  /// `distance` is the upper bound less `lower`, or 0 if that is not positive.
  LogicalResult run(Machine &m, int64_t lower, uint64_t distance,
                    uint64_t step) const {
    ArrayRef<Slot> carried = ArrayRef(body->getArguments()).drop_front();
    m.forward(carried, inits);
    uint64_t trips = distance == 0 ? 0 : (distance - 1) / step + 1;
    for (uint64_t trip = 0; trip < trips; ++trip) {
      m[body->getArguments().front()].setInteger(
          counter.wrap(lower + trip * step));
      if (failed(m.run(*body, carried)))
        return failure();
    }
    for (auto [result, value] : llvm::zip_equal(results, carried))
      m[result] = std::move(m[value]);
    return success();
  }
};

inline uint64_t getDistance(int64_t lower, int64_t upper) {
  return upper > lower ? static_cast<uint64_t>(upper) - lower : 0;
}

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_LOOPS_H
