// What a process and its descendants are doing, according to /proc.

#ifndef TILEFUZZ_ORACLE_SUPPORT_PROCESSTREE_H
#define TILEFUZZ_ORACLE_SUPPORT_PROCESSTREE_H

#include <sys/types.h>
#include <vector>

namespace tilefuzz {

struct ProcessTree {
  static ProcessTree of(pid_t root);

  std::vector<pid_t> members;
  /// Includes the descendants that have ended and been waited for.
  double cpuSeconds = 0;
  /// Some thread runs, or waits only for a core.
  bool isRunnable = false;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_PROCESSTREE_H
