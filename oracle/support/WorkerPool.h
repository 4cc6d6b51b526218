// Worker processes that each take one task at a time. A worker may set its task
// aside until others have a request like its own, so that one serves them all.

#ifndef TILEFUZZ_ORACLE_SUPPORT_WORKERPOOL_H
#define TILEFUZZ_ORACLE_SUPPORT_WORKERPOOL_H

#include "oracle/support/Child.h"
#include "oracle/support/Interrupts.h"

#include <deque>
#include <functional>
#include <vector>

namespace tilefuzz {

class WorkerPool {
public:
  using Handler = std::function<std::string(llvm::StringRef task)>;
  /// Gets the handler's reply, or how the last of the workers that tried the
  /// task was lost. An error that it returns is passed on by `wait`.
  using Callback = std::function<llvm::Error(llvm::Expected<std::string>)>;

  /// Gives one reply for each request.
  using Server = llvm::function_ref<std::vector<std::string>(
      llvm::ArrayRef<std::string> requests)>;

  /// Each worker is a copy of this process, and calls `makeHandler` once. At
  /// most `size` work at a time.
  WorkerPool(unsigned size, std::function<Handler()> makeHandler)
      : size(size), makeHandler(std::move(makeHandler)) {}

  void resize(unsigned newSize) { size = newSize; }
  /// A guess is good enough.
  void expect(uint64_t tasks) { expectedTasks = tasks; }
  bool hasIdleWorker() const;
  /// The tasks that are in hand, those that are set aside too.
  unsigned countBusy() const;
  /// Needs an idle worker.
  llvm::Error submit(llvm::StringRef task, Callback callback);
  /// Calls back for the tasks that are done. Returns within a moment, or on a
  /// signal, or once one of `descriptors` can be read, if there are none.
  llvm::Error wait(llvm::ArrayRef<int> descriptors = {});
  /// Kills the workers. Their tasks are never called back.
  void stop();

  /// The reply to `request`. In a worker, it waits for others of the same
  /// `kind`, and the `serve` of any of those workers is given them all.
  static std::string share(llvm::StringRef kind, std::string request,
                           Server serve);

private:
  enum class State { Idle, Working, Asking, BeingServed, Answered };
  struct Worker {
    std::unique_ptr<Child> process;
    Callback callback;
    unsigned taskCount = 0;
    std::string task;
    unsigned attempts = 0;
    State state = State::Idle;
    std::string kind;
    /// How often other requests have been weighed against its own.
    unsigned rounds = 0;
    /// Its request, and then the reply.
    std::string message;
    /// The workers whose requests it is serving, itself among them.
    std::vector<Worker *> clients;
  };

  unsigned count(State state) const;
  llvm::Error send(Worker &worker);
  bool resumeOne();
  llvm::Error collect(Worker &worker);
  llvm::Error recover(Worker &worker);

  unsigned size;
  /// It grows as workers are needed.
  std::deque<Worker> workers;
  uint64_t finishedTasks = 0;
  uint64_t expectedTasks = 0;
  std::function<Handler()> makeHandler;
};

/// Waits for the descendants that have lost their parents, which the kernel has
/// then killed, so that none outlives this process. Call it first and last.
void adoptOrphans();
void reapOrphans();

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_WORKERPOOL_H
