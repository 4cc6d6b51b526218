// Turns an endless loop of our own into the death of one process, which is
// reported, where it would stall a campaign for good.

#ifndef TILEFUZZ_ORACLE_SUPPORT_CPUALARM_H
#define TILEFUZZ_ORACLE_SUPPORT_CPUALARM_H

#include <sys/time.h>

namespace tilefuzz {

/// Kills this process with SIGVTALRM if it computes for `seconds` while the
/// alarm lives. Alarms do not nest.
class CpuAlarm {
public:
  explicit CpuAlarm(time_t seconds) { set(seconds); }
  CpuAlarm(const CpuAlarm &) = delete;
  CpuAlarm &operator=(const CpuAlarm &) = delete;
  ~CpuAlarm() { set(0); }

private:
  static void set(time_t seconds) {
    itimerval timer{{}, {seconds, 0}};
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
  }
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_CPUALARM_H
