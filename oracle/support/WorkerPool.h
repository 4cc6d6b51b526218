// Worker processes that each take one task at a time.

#ifndef TILEFUZZ_ORACLE_SUPPORT_WORKERPOOL_H
#define TILEFUZZ_ORACLE_SUPPORT_WORKERPOOL_H

#include "oracle/support/Child.h"
#include "oracle/support/Interrupts.h"

#include <functional>
#include <vector>

namespace tilefuzz {

class WorkerPool {
public:
  using Handler = std::function<std::string(llvm::StringRef task)>;
  /// Gets the handler's reply, or how the last of the workers that tried the
  /// task was lost. An error that it returns is passed on by `wait`.
  using Callback = std::function<llvm::Error(llvm::Expected<std::string>)>;

  /// Each worker is a copy of this process, and calls `makeHandler` once.
  WorkerPool(unsigned size, std::function<Handler()> makeHandler)
      : workers(size), makeHandler(std::move(makeHandler)) {}

  bool hasIdleWorker() const;
  unsigned countBusy() const;
  /// Needs an idle worker.
  llvm::Error submit(llvm::StringRef task, Callback callback);
  /// Calls back for the tasks that are done. Returns within a moment, or on a
  /// signal, or once one of `descriptors` can be read, if there are none.
  llvm::Error wait(llvm::ArrayRef<int> descriptors = {});
  /// Kills the workers. Their tasks are never called back.
  void stop();

private:
  struct Worker {
    std::unique_ptr<Child> process;
    Callback callback;
    unsigned taskCount = 0;
    std::string task;
    unsigned attempts = 0;
  };

  llvm::Error send(Worker &worker);
  llvm::Error collect(Worker &worker);

  std::vector<Worker> workers;
  std::function<Handler()> makeHandler;
};

/// Waits for the descendants that have lost their parents, which the kernel has
/// then killed, so that none outlives this process. Call it first and last.
void adoptOrphans();
void reapOrphans();

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_WORKERPOOL_H
