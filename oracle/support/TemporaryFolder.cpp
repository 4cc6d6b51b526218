#include "oracle/support/TemporaryFolder.h"

#include "oracle/support/Child.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"

#include <array>
#include <csignal>
#include <cstring>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

[[noreturn]] static void keepFolder(StringRef prefix, int socket) {
  // Whatever ends the owner, or its whole group, must spare this process.
  setsid();
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, nullptr);
  prctl(PR_SET_NAME, "tilefuzz-keeper");
  dup2(socket, STDIN_FILENO);
  closefrom(STDIN_FILENO + 1);

  SmallString<128> path;
  if (sys::fs::createUniqueDirectory(prefix, path))
    _exit(1);
  std::ignore = sys::fs::make_absolute(path);
  Channel owner(STDIN_FILENO);
  owner.send(path);
  // The owner names each process group that works in the folder.
  std::vector<pid_t> groups;
  while (std::optional<std::string> group = owner.receive())
    groups.push_back(std::stoi(*group));
  for (pid_t group : groups)
    killpg(group, SIGKILL);
  // A process that is being killed may still finish making a file.
  for (int tries = 0; tries < 100; ++tries) {
    std::ignore = sys::fs::remove_directories(path);
    if (!sys::fs::exists(path))
      break;
    usleep(20'000);
  }
  _exit(0);
}

static void dismissKeeper(pid_t keeper, int socket) {
  shutdown(socket, SHUT_RDWR);
  while (keeper > 0 && waitpid(keeper, nullptr, 0) < 0 && errno == EINTR) {
  }
}

static volatile sig_atomic_t currentKeeper = 0;
static volatile sig_atomic_t currentKeeperSocket = -1;

/// So that the folder is gone by the time that the process is.
static void endAfterKeeper(int signal) {
  dismissKeeper(currentKeeper, currentKeeperSocket);
  std::signal(signal, SIG_DFL);
  raise(signal);
}

static void replaceEndingHandlers(sighandler_t from, sighandler_t to) {
  for (int signal : {SIGHUP, SIGINT, SIGTERM})
    if (struct sigaction action{};
        sigaction(signal, nullptr, &action) == 0 && action.sa_handler == from)
      std::signal(signal, to);
}

Expected<std::unique_ptr<TemporaryFolder>>
TemporaryFolder::create(StringRef prefix) {
  std::array<int, 2> sockets{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0)
    return createStringError("cannot create a socket: %s",
                             std::strerror(errno));
  pid_t keeper = fork();
  if (keeper == 0)
    keepFolder(prefix, sockets[1]);
  close(sockets[1]);
  currentKeeper = keeper;
  currentKeeperSocket = sockets[0];
  replaceEndingHandlers(SIG_DFL, endAfterKeeper);
  std::unique_ptr<TemporaryFolder> folder(
      new TemporaryFolder(keeper, sockets[0]));
  folder->path = Channel(sockets[0]).receive().value_or("");
  if (folder->path.empty())
    return createStringError("cannot create a temporary folder");
  return folder;
}

TemporaryFolder::~TemporaryFolder() {
  dismissKeeper(keeper, socket);
  replaceEndingHandlers(endAfterKeeper, SIG_DFL);
  close(socket);
}

Expected<std::string> TemporaryFolder::run(ArrayRef<std::string> arguments,
                                           double seconds) {
  auto child = Child::fork([&](const Channel &owner) {
    setsid();
    // Nothing starts until the keeper knows whom to kill.
    if (!owner.send(std::to_string(getpid())) || !owner.receive())
      return;
    setenv("TMPDIR", path.c_str(), /*replace=*/1);
    std::vector<char *> words;
    for (const std::string &argument : arguments)
      words.push_back(const_cast<char *>(argument.c_str()));
    words.push_back(nullptr);
    execvp(words[0], words.data());
  });
  if (!child)
    return child.takeError();
  if (std::optional<std::string> group = (*child)->receive(seconds)) {
    Channel(socket).send(*group);
    (*child)->getChannel().send("");
  }
  (*child)->finish(seconds);
  return (*child)->getOutput();
}
