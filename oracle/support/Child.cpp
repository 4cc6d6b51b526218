#include "oracle/support/Child.h"

#include "oracle/support/Interrupts.h"
#include "oracle/support/ProcessTree.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

static constexpr int pollMilliseconds = 50;
/// Where a child has its end of the channel.
static constexpr int channelFd = 3;

static double readClock(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

double tilefuzz::getOwnCpuSeconds() {
  return readClock(CLOCK_PROCESS_CPUTIME_ID);
}

double tilefuzz::getWallSeconds() { return readClock(CLOCK_MONOTONIC); }

std::string tilefuzz::getSignalName(int signal) {
  const char *name = sigabbrev_np(signal);
  return name ? std::string("SIG") + name : "signal " + std::to_string(signal);
}

std::string Ending::describe() const {
  switch (kind) {
  case Kind::Exited:
    return "exit status " + std::to_string(code);
  case Kind::Signalled:
    return getSignalName(code);
  case Kind::OutOfTime:
    return "out of time";
  case Kind::OutOfMemory:
    return "over " + std::to_string(Child::memoryLimit >> 30) +
           " GiB of memory";
  case Kind::Interrupted:
    return "interrupted";
  }
  llvm_unreachable("every kind is handled");
}

bool Ending::cameFromOutside() const {
  return kind == Kind::Signalled &&
         is_contained({SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGQUIT}, code);
}

static bool sendAll(int fd, StringRef bytes) {
  while (!bytes.empty()) {
    ssize_t sent = ::send(fd, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR)
      return false;
    bytes = bytes.drop_front(std::max<ssize_t>(sent, 0));
  }
  return true;
}

bool Channel::send(StringRef message) const {
  uint64_t size = message.size();
  std::string framed(reinterpret_cast<const char *>(&size), sizeof size);
  framed += message;
  return sendAll(fd, framed);
}

static bool receiveAll(int fd, char *bytes, size_t size,
                       function_ref<bool()> keepWaiting) {
  while (size > 0) {
    pollfd request{fd, POLLIN, 0};
    if (keepWaiting && poll(&request, 1, pollMilliseconds) <= 0) {
      if (!keepWaiting())
        return false;
      continue;
    }
    ssize_t received = recv(fd, bytes, size, 0);
    if (received < 0 && errno == EINTR)
      continue;
    if (received <= 0)
      return false;
    bytes += received;
    size -= received;
  }
  return true;
}

std::optional<std::string>
Channel::receive(function_ref<bool()> keepWaiting) const {
  uint64_t size = 0;
  if (!receiveAll(fd, reinterpret_cast<char *>(&size), sizeof size,
                  keepWaiting) ||
      size > Child::memoryLimit)
    return std::nullopt;
  std::string message(size, '\0');
  if (!receiveAll(fd, message.data(), size, keepWaiting))
    return std::nullopt;
  return message;
}

std::optional<std::string>
Channel::receiveLine(function_ref<bool()> keepWaiting) const {
  constexpr size_t longest = 256;
  std::string line;
  for (char next = 0; line.size() < longest; line += next) {
    if (!receiveAll(fd, &next, 1, keepWaiting))
      return std::nullopt;
    if (next == '\n')
      break;
  }
  return line;
}

static Error getSystemError(const char *action) {
  return createStringError("cannot %s: %s", action, std::strerror(errno));
}

/// In the child: ties it to `parent`, and leaves it only its own descriptors.
static void isolate(pid_t parent, int socket, int output, int errors) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(1);
  interruptFlag = 0;
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  dup2(output, STDOUT_FILENO);
  dup2(errors, STDERR_FILENO);
  dup2(socket, channelFd);
  closefrom(channelFd + 1);
}

/// Not for appending: llc goes back to write the header of its object.
static int createLog() { return memfd_create("tilefuzz-log", 0); }

/// A parent and its child share the position in a log.
static void clearLog(int fd) {
  std::ignore = ftruncate(fd, 0);
  lseek(fd, 0, SEEK_SET);
}

Expected<std::unique_ptr<Child>>
Child::fork(function_ref<void(const Channel &)> body) {
  std::array<int, 2> sockets{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) != 0)
    return getSystemError("create a socket");
  int output = createLog();
  int errors = createLog();
  outs().flush();
  pid_t parent = getpid();
  pid_t pid = output < 0 || errors < 0 ? -1 : ::fork();
  if (pid == 0) {
    isolate(parent, sockets[1], output, errors);
    body(Channel(channelFd));
    _exit(0);
  }
  if (pid < 0) {
    Error error = getSystemError("start a process");
    for (int fd : {sockets[0], sockets[1], output, errors})
      close(fd);
    return error;
  }
  close(sockets[1]);
  return std::unique_ptr<Child>(new Child(pid, sockets[0], output, errors));
}

static void setDataLimit(rlim_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_DATA, &limit);
  // The limit that the user has set is never raised.
  static const rlim_t given = limit.rlim_cur;
  limit.rlim_cur = std::min(bytes, given);
  setrlimit(RLIMIT_DATA, &limit);
}

void tilefuzz::refuseHugeAllocations() {
  // The sixth number counts the pages of data.
  std::ifstream sizes("/proc/self/statm");
  uint64_t pages = 0;
  for (int field = 0; field < 6; ++field)
    sizes >> pages;
  setDataLimit(pages * getpagesize() + Child::memoryLimit);
}

Expected<std::unique_ptr<Child>> Child::spawn(ArrayRef<std::string> arguments,
                                              StringRef input) {
  return startProgram(arguments, [&] {
    int file = memfd_create("tilefuzz-input", MFD_CLOEXEC);
    raw_fd_ostream(file, /*shouldClose=*/false) << input;
    lseek(file, 0, SEEK_SET);
    dup2(file, STDIN_FILENO);
  });
}

Expected<std::unique_ptr<Child>>
Child::connect(ArrayRef<std::string> arguments) {
  Expected<std::unique_ptr<Child>> child = startProgram(arguments, [] {
    dup2(channelFd, STDIN_FILENO);
    dup2(channelFd, STDOUT_FILENO);
  });
  // A program that has stopped reading must not hold up its parent for ever.
  timeval patience{.tv_sec = 30};
  if (child)
    setsockopt((*child)->channel.getFd(), SOL_SOCKET, SO_SNDTIMEO, &patience,
               sizeof patience);
  return child;
}

Expected<std::unique_ptr<Child>>
Child::startProgram(ArrayRef<std::string> arguments,
                    function_ref<void()> redirect) {
  Expected<std::unique_ptr<Child>> child = fork([&](const Channel &) {
    redirect();
    // A program with a sanitizer maps far more than it uses.
    setDataLimit(RLIM_INFINITY);
    std::vector<char *> argv;
    for (const std::string &argument : arguments)
      argv.push_back(const_cast<char *>(argument.c_str()));
    argv.push_back(nullptr);
    execv(argv[0], argv.data());
    errs() << "cannot run " << argv[0] << ": " << std::strerror(errno) << "\n";
    _exit(127);
  });
  if (child)
    (*child)->isProgram = true;
  return child;
}

Child::~Child() {
  stop();
  for (int fd : {channel.getFd(), output, errors})
    close(fd);
}

bool Child::reap(int flags) {
  finalCpuSeconds = getCpuSeconds();
  int status = 0;
  rusage usage{};
  pid_t ended = 0;
  while ((ended = wait4(pid, &status, flags, &usage)) < 0 && errno == EINTR) {
  }
  if (ended != pid)
    return false;
  if (isProgram) {
    auto toSeconds = [](timeval time) {
      return time.tv_sec + time.tv_usec * 1e-6;
    };
    finalCpuSeconds = std::max(finalCpuSeconds, toSeconds(usage.ru_utime) +
                                                    toSeconds(usage.ru_stime));
    programSeconds += finalCpuSeconds;
  }
  // A script that wraps a program reports its signal as an exit status.
  constexpr int signalBase = 128;
  int code = WEXITSTATUS(status);
  if (WIFSIGNALED(status))
    ending = {Ending::Kind::Signalled, WTERMSIG(status)};
  else if (isProgram && code > signalBase && code <= signalBase + SIGSYS)
    ending = {Ending::Kind::Signalled, code - signalBase};
  else
    ending = {Ending::Kind::Exited, code};
  return true;
}

bool Child::hasEnded() {
  if (!ending && reap(WNOHANG))
    outsideKills += ending->cameFromOutside();
  return ending.has_value();
}

Ending Child::stop() {
  if (!hasEnded()) {
    kill(pid, SIGKILL);
    reap(0);
    ending = Ending{Ending::Kind::Interrupted};
  }
  return *ending;
}

/// Tells when a child is past its limits.
class Child::Watchdog {
public:
  Watchdog(const Child &child, double seconds)
      : child(child), seconds(seconds), startCpu(child.getCpuSeconds()) {}

  std::optional<Ending> check(Expect expect) {
    if (isInterrupted() || expect == Expect::NoReply)
      return Ending{Ending::Kind::Interrupted};
    // Walking /proc is costly, and most replies come long before it is needed.
    if (++checks % checksPerSample == 0) {
      ProcessTree tree = ProcessTree::of(child.pid);
      treeCpu = child.isProgram ? std::max(treeCpu, tree.cpuSeconds) : 0;
      if (!tree.isRunnable && expect != Expect::Network)
        (expect == Expect::Work ? asleep : waiting) +=
            checksPerSample * pollMilliseconds / 1000.0;
    }
    if (expect == Expect::Nothing ||
        std::max(child.getCpuSeconds(), treeCpu) - startCpu + asleep >
            seconds ||
        waiting > 8 * seconds + 10)
      return Ending{Ending::Kind::OutOfTime};
    if (child.getResidentBytes() > memoryLimit)
      return Ending{Ending::Kind::OutOfMemory};
    return std::nullopt;
  }

private:
  static constexpr unsigned checksPerSample = 5;

  const Child &child;
  double seconds;
  double startCpu;
  double treeCpu = 0;
  double asleep = 0;
  double waiting = 0;
  unsigned checks = 0;
};

std::optional<std::string> Child::receive(double seconds,
                                          function_ref<Expect()> expect) {
  return await(&Channel::receive, seconds, expect);
}

std::optional<std::string> Child::receiveLine(double seconds) {
  return await(&Channel::receiveLine, seconds, nullptr);
}

std::optional<std::string> Child::await(Reader read, double seconds,
                                        function_ref<Expect()> expect) {
  Watchdog watchdog(*this, seconds);
  std::optional<Ending> excess;
  auto keepWaiting = [&] {
    excess = watchdog.check(expect ? expect() : Expect::Work);
    return !excess && !hasEnded();
  };
  if (std::optional<std::string> message = (channel.*read)(keepWaiting))
    return message;
  // The channel closes a moment before the process ends.
  constexpr unsigned pauseMicroseconds = 200;
  for (unsigned pauses = 1; !excess && !hasEnded(); ++pauses) {
    usleep(pauseMicroseconds);
    if (pauses % (pollMilliseconds * 1000 / pauseMicroseconds) == 0)
      keepWaiting();
  }
  if (!hasEnded()) {
    // What a script has started would spin on without it.
    ProcessTree tree = ProcessTree::of(pid);
    if (isProgram)
      finalCpuSeconds = tree.cpuSeconds;
    stop();
    for (pid_t member : tree.members)
      if (member != pid)
        kill(member, SIGKILL);
    ending = excess;
  }
  return std::nullopt;
}

Ending Child::finish(double seconds, function_ref<Expect()> expect) {
  while (receive(seconds, expect)) {
  }
  return stop();
}

double Child::getCpuSeconds() const {
  clockid_t clock{};
  if (ending || clock_getcpuclockid(pid, &clock) != 0)
    return finalCpuSeconds;
  return std::max(finalCpuSeconds, readClock(clock));
}

uint64_t Child::getResidentBytes() const {
  uint64_t mapped = 0;
  uint64_t resident = 0;
  std::ifstream("/proc/" + std::to_string(pid) + "/statm") >> mapped >>
      resident;
  return resident * getpagesize();
}

static std::string readTail(int fd, off_t most) {
  struct stat status{};
  fstat(fd, &status);
  std::string text(std::min(status.st_size, most), '\0');
  ssize_t size =
      pread(fd, text.data(), text.size(), status.st_size - text.size());
  text.resize(std::max<ssize_t>(size, 0));
  return text;
}

std::string Child::getOutput() const { return readTail(output, 1 << 30); }

std::string Child::getErrors(off_t mostBytes) const {
  return readTail(errors, mostBytes);
}

std::string tilefuzz::takeOwnErrors() {
  std::string errors = readTail(STDERR_FILENO, 1 << 20);
  if (!errors.empty())
    clearLog(STDERR_FILENO);
  return errors;
}

void Child::discardOutput() const {
  for (int fd : {output, errors})
    clearLog(fd);
}
