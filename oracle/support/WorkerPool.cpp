#include "oracle/support/WorkerPool.h"

#include "oracle/support/Descendants.h"

#include "llvm/ADT/STLExtras.h"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

/// A worker's MLIR context only grows.
static constexpr unsigned tasksPerWorker = 2000;

bool WorkerPool::hasIdleWorker() const {
  return any_of(workers, [](const Worker &worker) { return !worker.callback; });
}

unsigned WorkerPool::countBusy() const {
  return count_if(workers,
                  [](const Worker &worker) { return !!worker.callback; });
}

Error WorkerPool::submit(StringRef task, Callback callback) {
  Worker &worker =
      *find_if(workers, [](const Worker &worker) { return !worker.callback; });
  worker.callback = std::move(callback);
  worker.task = task;
  worker.attempts = 0;
  return send(worker);
}

Error WorkerPool::send(Worker &worker) {
  if (!worker.process || ++worker.taskCount == tasksPerWorker) {
    worker.process.reset();
    worker.taskCount = 0;
    if (Error error = Child::fork([&](const Channel &channel) {
                        guardDescendants();
                        Handler handler = makeHandler();
                        while (std::optional<std::string> next =
                                   channel.receive())
                          channel.send(handler(*next));
                      }).moveInto(worker.process))
      return error;
  }
  ++worker.attempts;
  worker.process->getChannel().send(worker.task);
  return Error::success();
}

/// Compilers run a level further down, so a worker that is lost was killed from
/// outside, was damaged by an earlier task, or met a defect of tilefuzz.
Error WorkerPool::collect(Worker &worker) {
  constexpr double replySeconds = 60;
  if (std::optional<std::string> reply = worker.process->receive(replySeconds))
    return std::exchange(worker.callback, nullptr)(std::move(*reply));
  if (isInterrupted())
    return Error::success();
  Ending ending = worker.process->stop();
  std::string message = StringRef("a worker died (" + ending.describe() + ") " +
                                  worker.process->getErrors())
                            .trim()
                            .str();
  worker.process.reset();
  if (worker.attempts >= (ending.cameFromOutside() ? 4 : 2))
    return std::exchange(worker.callback, nullptr)(createStringError(message));
  errs() << "tilefuzz: warning: " << message << "; trying again\n";
  return send(worker);
}

Error WorkerPool::wait(ArrayRef<int> descriptors) {
  constexpr int milliseconds = 100;
  reapDescendants();
  std::vector<pollfd> requests;
  for (const Worker &worker : workers)
    requests.push_back(
        {worker.callback ? worker.process->getChannel().getFd() : -1, POLLIN,
         0});
  for (int descriptor : descriptors)
    requests.push_back({descriptor, POLLIN, 0});
  if (poll(requests.data(), requests.size(), milliseconds) <= 0)
    return Error::success();
  for (auto [worker, request] : zip_first(workers, requests))
    if (request.revents)
      if (Error error = collect(worker))
        return error;
  return Error::success();
}

void WorkerPool::stop() {
  for (Worker &worker : workers)
    worker = {};
}

void tilefuzz::adoptOrphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

void tilefuzz::reapOrphans() {
  // The bound is for a daemon that the user's own compiler may have started.
  double deadline = getWallSeconds() + 2;
  for (pid_t ended = 0; ended >= 0 && getWallSeconds() < deadline;)
    if ((ended = waitpid(-1, nullptr, WNOHANG)) == 0)
      usleep(500);
}
