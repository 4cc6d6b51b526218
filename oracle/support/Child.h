// Child processes that may crash, hang or grow, and that never outlive their
// parent.

#ifndef TILEFUZZ_ORACLE_SUPPORT_CHILD_H
#define TILEFUZZ_ORACLE_SUPPORT_CHILD_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <optional>
#include <string>
#include <sys/types.h>

namespace tilefuzz {

/// One end of a socket that carries whole messages, each after its 8-byte size.
class Channel {
public:
  explicit Channel(int fd) : fd(fd) {}

  /// False if the other end is gone.
  bool send(llvm::StringRef message) const;
  /// Nothing if the other end is gone, or if `keepWaiting`, which is asked
  /// whenever nothing has arrived for a moment, says no.
  std::optional<std::string>
  receive(llvm::function_ref<bool()> keepWaiting = nullptr) const;
  /// Likewise for a line of text, which has no size. A long one comes in parts.
  std::optional<std::string>
  receiveLine(llvm::function_ref<bool()> keepWaiting) const;
  int getFd() const { return fd; }

private:
  int fd;
};

/// Why a child gave no reply.
struct Ending {
  enum class Kind { Exited, Signalled, OutOfTime, OutOfMemory, Interrupted };
  Kind kind = Kind::Exited;
  /// The exit status or the signal.
  int code = 0;

  /// "SIGSEGV", "exit status 3".
  std::string describe() const;
  /// By a signal that no compiler or kernel sends to itself.
  bool cameFromOutside() const;
};

/// What a parent knows of a child that it is waiting for.
enum class Expect {
  /// It should be computing, so a second asleep counts as one of CPU time.
  Work,
  /// It may be waiting for a child of its own, which it holds to a limit.
  Waiting,
  /// It may be waiting for another machine, and sets its own limit on that.
  Network,
  /// It has had too long, whatever its limit.
  Nothing,
  /// Its reply is no longer wanted.
  NoReply,
};

/// A child ignores SIGINT and SIGTERM: only its parent decides when it ends.
/// What it prints is kept for the parent to read.
class Child {
public:
  static constexpr uint64_t memoryLimit = uint64_t{6} << 30;

  /// Runs `body` in a copy of this process, which must have one thread.
  static llvm::Expected<std::unique_ptr<Child>>
  fork(llvm::function_ref<void(const Channel &)> body);
  /// Runs a program, given by its path, with `input` on its standard input.
  static llvm::Expected<std::unique_ptr<Child>>
  spawn(llvm::ArrayRef<std::string> arguments, llvm::StringRef input = "");
  /// Runs a program whose standard input and output are the channel.
  static llvm::Expected<std::unique_ptr<Child>>
  connect(llvm::ArrayRef<std::string> arguments);

  Child(const Child &) = delete;
  Child &operator=(const Child &) = delete;
  ~Child();

  const Channel &getChannel() const { return channel; }
  /// The child's next message, or nothing once it has ended, or has been killed
  /// for taking more than `seconds` or too much memory. Time counts while the
  /// child computes or sleeps, and not while it waits for a core. That of a
  /// spawned program includes what it starts. `expect` is asked now and then.
  std::optional<std::string>
  receive(double seconds, llvm::function_ref<Expect()> expect = nullptr);
  std::optional<std::string> receiveLine(double seconds);
  /// Waits for the child to end, within the same limits.
  Ending finish(double seconds, llvm::function_ref<Expect()> expect = nullptr);
  /// Whether the child has ended.
  bool hasEnded();
  /// Kills the child, unless it has ended, and says how it ended.
  Ending stop();

  double getCpuSeconds() const;
  uint64_t getResidentBytes() const;
  std::string getOutput() const;
  /// The end of its standard error.
  std::string getErrors(off_t mostBytes = 1 << 16) const;
  void discardOutput() const;

  /// How many children of this process something else has killed.
  static inline unsigned outsideKills = 0;
  /// The CPU time of the programs that it has spawned, once they have ended.
  static inline double programSeconds = 0;

private:
  class Watchdog;

  static llvm::Expected<std::unique_ptr<Child>>
  startProgram(llvm::ArrayRef<std::string> arguments,
               llvm::function_ref<void()> redirect);
  using Reader = decltype(&Channel::receive);
  std::optional<std::string> await(Reader read, double seconds,
                                   llvm::function_ref<Expect()> expect);
  bool reap(int flags);
  Child(pid_t pid, int socket, int output, int errors)
      : pid(pid), channel(socket), output(output), errors(errors) {}

  pid_t pid;
  Channel channel;
  int output;
  int errors;
  std::optional<Ending> ending;
  double finalCpuSeconds = 0;
  bool isProgram = false;
};

/// Makes an allocation past `Child::memoryLimit` fail at once in this process,
/// which would otherwise take seconds to fill that much.
void refuseHugeAllocations();

/// In a child: what it has printed on its standard error since the last call.
std::string takeOwnErrors();

/// "SIGSEGV" for 11.
std::string getSignalName(int signal);
/// The CPU time that this process has used.
double getOwnCpuSeconds();
/// On a clock that never jumps.
double getWallSeconds();

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_CHILD_H
