#include "oracle/support/WorkerPool.h"

#include "oracle/support/Descendants.h"
#include "oracle/support/Wire.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

#include <cmath>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

/// A worker's MLIR context only grows.
static constexpr unsigned tasksPerWorker = 2000;

static constexpr unsigned mostWorkers = 256;

namespace {
/// What passes between the pool and a worker that has a task.
struct PoolMessage {
  enum class Kind { Done, Request, Requests, Replies, Reply };
  Kind kind = Kind::Done;
  std::vector<std::string> parts;
};
} // namespace

/// Set in a worker.
static const Channel *channelToPool;

unsigned WorkerPool::count(State state) const {
  return count_if(workers,
                  [&](const Worker &worker) { return worker.state == state; });
}

unsigned WorkerPool::countBusy() const {
  return workers.size() - count(State::Idle);
}

/// Starting a worker costs a little less than serving one task's requests
/// alone, so the best number of extra workers goes with the root of the number
/// of tasks. The first tasks run alone, in case each of them hangs.
bool WorkerPool::hasIdleWorker() const {
  constexpr double mostClients = 32;
  // About a quarter of the time goes to serving.
  double servers = 1 + (size - 1) / 4.0;
  double tasks = expectedTasks > 0 ? expectedTasks : 2 * finishedTasks;
  double extra = std::min({std::sqrt(1.5 * tasks * servers),
                           mostClients * servers, 1.0 * finishedTasks});
  return count(State::Working) + count(State::Answered) < size &&
         countBusy() < std::min<unsigned>(mostWorkers, size + extra);
}

Error WorkerPool::submit(StringRef task, Callback callback) {
  auto idle = std::ranges::find(workers, State::Idle, &Worker::state);
  Worker &worker = idle == workers.end() ? workers.emplace_back() : *idle;
  worker.callback = std::move(callback);
  worker.task = task;
  worker.attempts = 0;
  return send(worker);
}

Error WorkerPool::send(Worker &worker) {
  if (!worker.process || ++worker.taskCount == tasksPerWorker) {
    worker.process.reset();
    worker.taskCount = 0;
    auto work = [&](const Channel &channel) {
      guardDescendants();
      channelToPool = &channel;
      Handler handler = makeHandler();
      while (std::optional<std::string> next = channel.receive())
        channel.send(wire::encode(
            PoolMessage{PoolMessage::Kind::Done, {handler(*next)}}));
    };
    if (Error error = Child::fork(work).moveInto(worker.process))
      return error;
  }
  ++worker.attempts;
  worker.state = State::Working;
  worker.process->getChannel().send(worker.task);
  return Error::success();
}

std::string WorkerPool::share(StringRef kind, std::string request,
                              Server serve) {
  if (!channelToPool)
    return serve(request).front();
  PoolMessage message{PoolMessage::Kind::Request,
                      {kind.str(), std::move(request)}};
  while (true) {
    channelToPool->send(wire::encode(message));
    std::optional<std::string> answer = channelToPool->receive();
    if (!answer)
      _exit(1);
    message = wire::decode<PoolMessage>(*answer);
    if (message.kind == PoolMessage::Kind::Reply)
      return message.parts.front();
    message = {PoolMessage::Kind::Replies, serve(message.parts)};
  }
}

/// Lets a worker go on with its reply, or else serve the most common requests.
bool WorkerPool::resumeOne() {
  auto resume = [](Worker &worker, const PoolMessage &message) {
    worker.state = State::Working;
    worker.process->getChannel().send(wire::encode(message));
    return true;
  };
  StringMap<std::vector<Worker *>> asking;
  std::vector<Worker *> clients;
  for (Worker &worker : workers) {
    if (worker.state == State::Answered)
      return resume(worker, {PoolMessage::Kind::Reply, {worker.message}});
    if (worker.state == State::Asking)
      asking[worker.kind].push_back(&worker);
  }
  // A rare kind gains weight while it waits, so that it has its turn too.
  uint64_t best = 0;
  for (const auto &[kind, group] : asking) {
    uint64_t weight = 0;
    for (Worker *worker : group)
      weight += ++worker->rounds;
    if (weight > best)
      std::tie(best, clients) = std::pair(weight, group);
  }
  if (clients.empty())
    return false;
  PoolMessage requests{PoolMessage::Kind::Requests};
  for (Worker *client : clients) {
    client->state = State::BeingServed;
    requests.parts.push_back(client->message);
  }
  clients.front()->clients = clients;
  return resume(*clients.front(), requests);
}

Error WorkerPool::collect(Worker &worker) {
  constexpr double replySeconds = 60;
  std::optional<std::string> bytes = worker.process->receive(replySeconds);
  if (!bytes)
    return recover(worker);
  auto [kind, parts] = wire::decode<PoolMessage>(*bytes);
  if (kind == PoolMessage::Kind::Request) {
    worker.state = State::Asking;
    worker.rounds = 0;
    worker.kind = std::move(parts.front());
    worker.message = std::move(parts.back());
  } else if (kind == PoolMessage::Kind::Replies) {
    for (auto [client, reply] : zip_equal(worker.clients, parts)) {
      client->state = State::Answered;
      client->message = std::move(reply);
    }
    worker.clients.clear();
  } else {
    worker.state = State::Idle;
    ++finishedTasks;
    return std::exchange(worker.callback, nullptr)(std::move(parts.front()));
  }
  return Error::success();
}

/// Compilers run a level further down, so a worker that is lost was killed from
/// outside, was damaged by an earlier task, or met a defect of tilefuzz.
Error WorkerPool::recover(Worker &worker) {
  if (isInterrupted())
    return Error::success();
  for (Worker *client : std::exchange(worker.clients, {}))
    client->state = State::Asking;
  Ending ending = worker.process->stop();
  std::string message = StringRef("a worker died (" + ending.describe() + ") " +
                                  worker.process->getErrors())
                            .trim()
                            .str();
  worker.process.reset();
  worker.state = State::Idle;
  if (worker.attempts >= (ending.cameFromOutside() ? 4 : 2))
    return std::exchange(worker.callback, nullptr)(createStringError(message));
  errs() << "tilefuzz: warning: " << message << "; trying again\n";
  return send(worker);
}

Error WorkerPool::wait(ArrayRef<int> descriptors) {
  constexpr int milliseconds = 100;
  reapDescendants();
  while (count(State::Working) < size && resumeOne()) {
  }
  std::vector<pollfd> requests;
  for (const Worker &worker : workers)
    requests.push_back({worker.state == State::Working
                            ? worker.process->getChannel().getFd()
                            : -1,
                        POLLIN, 0});
  for (int descriptor : descriptors)
    requests.push_back({descriptor, POLLIN, 0});
  // A callback may add a worker.
  size_t polled = workers.size();
  if (poll(requests.data(), requests.size(), milliseconds) <= 0)
    return Error::success();
  for (size_t index = 0; index < polled; ++index)
    if (requests[index].revents)
      if (Error error = collect(workers[index]))
        return error;
  return Error::success();
}

void WorkerPool::stop() { workers.clear(); }

void tilefuzz::adoptOrphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

void tilefuzz::reapOrphans() {
  // The bound is for a daemon that the user's own compiler may have started.
  double deadline = getWallSeconds() + 2;
  for (pid_t ended = 0; ended >= 0 && getWallSeconds() < deadline;)
    if ((ended = waitpid(-1, nullptr, WNOHANG)) == 0)
      usleep(500);
}
