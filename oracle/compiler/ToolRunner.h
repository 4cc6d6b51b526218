// Runs the calls of one process's trials with as few programs started as can
// be.

#ifndef TILEFUZZ_ORACLE_COMPILER_TOOLRUNNER_H
#define TILEFUZZ_ORACLE_COMPILER_TOOLRUNNER_H

#include "oracle/compiler/ToolCall.h"

#include "llvm/ADT/StringMap.h"

namespace tilefuzz {

class ToolRunner {
public:
  /// The run of an earlier call like `call`, or one that shares a process with
  /// the calls of other workers.
  ToolRun run(const ToolCall &call, double deadline);
  /// The next calls are made anew.
  void forget() {
    earlier.clear();
    earlierBytes = 0;
  }

  /// Calls wait for no others.
  bool runsAlone = false;

private:
  ToolRun runAnew(const ToolCall &call, double deadline) const;

  llvm::StringMap<ToolRun> earlier;
  size_t earlierBytes = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_TOOLRUNNER_H
