// Catches the signals that a faulty kernel raises.

#ifndef TILEFUZZ_ORACLE_GUEST_SIGNALS_H
#define TILEFUZZ_ORACLE_GUEST_SIGNALS_H

#include <signal.h>

namespace tilefuzz::guest {

/// `handler` runs on a stack of its own, since the kernel's may be spent.
inline void catchFaults(void (*handler)(int, siginfo_t *, void *)) {
  // A signal frame holds all of ZA: 64 KiB at the longest length.
  static char memory[1 << 20];
  stack_t signalStack{memory, 0, sizeof memory};
  sigaltstack(&signalStack, nullptr);
  struct sigaction action{};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT};
  for (int signal : signals)
    sigaction(signal, &action, nullptr);
}

} // namespace tilefuzz::guest

#endif // TILEFUZZ_ORACLE_GUEST_SIGNALS_H
