#include "oracle/support/Descendants.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

void tilefuzz::guardDescendants() {
  pid_t worker = getpid();
  if (setpgid(0, 0) != 0 || fork() != 0)
    return;
  // This process is the guard. It must not keep the worker's channel open.
  closefrom(0);
  prctl(PR_SET_NAME, "tilefuzz-guard");
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGHUP);
  while (getppid() == worker)
    sigwaitinfo(&all, nullptr);
  killpg(worker, SIGKILL);
  _exit(0);
}

void tilefuzz::reapDescendants() {
  while (true) {
    siginfo_t ended{};
    if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        ended.si_pid == 0)
      return;
    // The status of a worker, or of another child, is for its owner to take.
    pid_t group = getpgid(ended.si_pid);
    if (getsid(ended.si_pid) == getsid(0) &&
        (group == ended.si_pid || group == getpgrp()))
      return;
    waitpid(ended.si_pid, nullptr, WNOHANG);
  }
}
