// Keeps one read and one write for each element, which is enough to find a
// race wherever there is one.

#include "oracle/interpreter/RaceDetector.h"

namespace tilefuzz::interp {

Operation *RaceDetector::findConcurrentLoop(uint32_t time) const {
  for (const Loop &loop : loops) {
    if (time < loop.start)
      return nullptr;
    if (time < loop.iterationStart)
      return loop.op;
  }
  return nullptr;
}

std::optional<RaceDetector::Conflict>
RaceDetector::record(Storage &storage, Row row, Access access) {
  storage.history.resize(storage.lanes.size);
  for (int64_t i = 0; i < row.count; ++i) {
    int64_t position = row.start + i * row.stride;
    Storage::History &history = storage.history[position];
    if (Operation *loop = findConcurrentLoop(history.write))
      return Conflict{loop, position, Access::Write};
    Operation *readIn = findConcurrentLoop(history.read);
    if (access == Access::Write) {
      if (readIn)
        return Conflict{readIn, position, Access::Read};
      history.write = now;
    } else if (!readIn) {
      // A concurrent read stays: it conflicts with all that this one would.
      history.read = now;
    }
  }
  return std::nullopt;
}

} // namespace tilefuzz::interp
