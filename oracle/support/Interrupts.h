// Lets a command end in its own time on SIGINT and SIGTERM.

#ifndef TILEFUZZ_ORACLE_SUPPORT_INTERRUPTS_H
#define TILEFUZZ_ORACLE_SUPPORT_INTERRUPTS_H

#include <csignal>
#include <initializer_list>

namespace tilefuzz {

inline volatile std::sig_atomic_t interruptFlag = 0;

/// From now on, those signals only make `isInterrupted` true, which also ends
/// every wait for a child.
inline void catchInterrupts() {
  for (int signal : {SIGINT, SIGTERM})
    std::signal(signal, [](int) { interruptFlag = 1; });
}

inline bool isInterrupted() { return interruptFlag; }

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_INTERRUPTS_H
