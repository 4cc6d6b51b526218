#include "oracle/support/WorkerPool.h"

#include "oracle/support/Descendants.h"

#include "llvm/ADT/STLExtras.h"

#include <csignal>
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
  if (!worker.process || ++worker.taskCount == tasksPerWorker) {
    worker = {};
    if (Error error = Child::fork([&](const Channel &channel) {
                        guardDescendants();
                        Handler handler = makeHandler();
                        while (std::optional<std::string> next =
                                   channel.receive())
                          channel.send(handler(*next));
                      }).moveInto(worker.process))
      return error;
  }
  worker.callback = std::move(callback);
  worker.process->getChannel().send(task);
  return Error::success();
}

Error WorkerPool::collect(Worker &worker) {
  constexpr double replySeconds = 60;
  Callback callback = std::exchange(worker.callback, nullptr);
  if (std::optional<std::string> reply = worker.process->receive(replySeconds))
    return callback(std::move(*reply));
  std::string message = "a worker died (" + worker.process->stop().describe() +
                        ") " + worker.process->getErrors();
  worker = {};
  return callback(createStringError(StringRef(message).trim()));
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

static volatile std::sig_atomic_t interrupted = 0;

void tilefuzz::catchInterrupts() {
  for (int signal : {SIGINT, SIGTERM})
    std::signal(signal, [](int) { interrupted = 1; });
}

bool tilefuzz::isInterrupted() { return interrupted; }

void tilefuzz::adoptOrphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

void tilefuzz::reapOrphans() {
  // The bound is for a daemon that the user's own compiler may have started.
  double deadline = getWallSeconds() + 2;
  for (pid_t ended = 0; ended >= 0 && getWallSeconds() < deadline;)
    if ((ended = waitpid(-1, nullptr, WNOHANG)) == 0)
      usleep(500);
}
