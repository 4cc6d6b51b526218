// Finds conflicts between the iterations of parallel loops, which run in turn.
//
// A clock ticks at the start of each iteration. An earlier access may run at
// the same time as the present one if it fell, for some loop that is still
// running, after the start of that loop and before its present iteration.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_RACEDETECTOR_H
#define TILEFUZZ_ORACLE_INTERPRETER_RACEDETECTOR_H

#include "oracle/interpreter/Datum.h"

namespace tilefuzz::interp {

enum class Access { Read, Write };

/// Elements of a storage at a regular distance.
struct Row {
  int64_t start = 0;
  int64_t count = 1;
  int64_t stride = 1;
};

class RaceDetector {
public:
  struct Conflict {
    Operation *loop;
    int64_t position;
    /// What the other iteration did.
    Access earlier;
  };

  void enterLoop(Operation *op) { loops.push_back({op, now + 1, now + 1}); }
  void startIteration() { loops.back().iterationStart = ++now; }
  void leaveLoop() { loops.pop_back(); }
  uint32_t getTime() const { return now; }

  /// Whether another iteration could reach `storage`.
  bool isShared(const Storage &storage) const {
    return !loops.empty() && storage.birth < loops.back().iterationStart;
  }
  /// Notes an access to shared storage.
  std::optional<Conflict> record(Storage &storage, Row row, Access access);

private:
  struct Loop {
    Operation *op;
    uint32_t start;
    uint32_t iterationStart;
  };
  /// The loop in which an access at `time` is concurrent with the present.
  Operation *findConcurrentLoop(uint32_t time) const;

  SmallVector<Loop> loops;
  uint32_t now = 0;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_RACEDETECTOR_H
