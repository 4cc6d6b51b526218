#include "fuzz/libfuzzer/Server.h"

#include "oracle/process/Wire.h"

#include <poll.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

/// Each starts only when it is needed.
static constexpr unsigned mostWorkers = 256;
static constexpr size_t mostRemembered = 8192;

Server::Server(const GuidedOptions &options, Results &results, int door,
               bool remembers)
    : options(options), results(results), door(door), remembers(remembers),
      pool(mostWorkers, [this, &options]() -> WorkerPool::Handler {
        auto worker = std::make_shared<GuidedWorker>(options.setup,
                                                     options.recipe, novelty);
        return [worker](StringRef errand) { return worker->handle(errand); };
      }) {}

Server::~Server() {
  close(door);
  for (const Client &client : clients)
    close(client.channel.getFd());
}

Error Server::submit(const Errand &errand,
                     std::function<Error(StringRef)> then) {
  return pool.submit(
      wire::encode(errand),
      [then = std::move(then)](Expected<std::string> reply) -> Error {
        // Compilers run a level further down, so this is tilefuzz's own fault.
        if (!reply)
          return createStringError(toString(reply.takeError()) +
                                   "; this is a defect of tilefuzz, unless the "
                                   "process was killed");
        return then(*reply);
      });
}

Error Server::mutate(Client &client, Request request) {
  Choices random = Choices::fromSeed(request.seed, 0);
  if (!options.blind)
    client.mutation = picker.pick(random);
  return submit({std::move(request), client.mutation},
                [&client](StringRef bytes) {
                  client.reply(bytes);
                  return Error::success();
                });
}

Error Server::writeUpThenReply(Client &client, std::string reply) {
  std::optional<Task> task = results.takeTask();
  if (!task) {
    client.reply(reply);
    return Error::success();
  }
  return pool.submit(
      wire::encode(Errand{.task = task}),
      [this, &client, reply = std::move(reply),
       result = *task->toWriteUp](Expected<std::string> written) -> Error {
        WriteUp writeUp = written ? wire::decode<WriteUp>(*written)
                                  : WriteUp::ofBareCase(result, options.setup);
        if (!written)
          report("warning",
                 "a case was not reduced: " + toString(written.takeError()));
        if (Error error = results.answer(result.index, std::move(writeUp)))
          return error;
        return writeUpThenReply(client, reply);
      });
}

Error Server::judge(Client &client, Request request) {
  std::optional<Mutation> mutation = std::exchange(client.mutation, {});
  if (auto found = remembered.find(request.bytes); found != remembered.end()) {
    client.reply(found->second);
    return Error::success();
  }
  return submit({request},
                [this, &client, mutation,
                 bytes = request.bytes](StringRef encoded) -> Error {
                  auto outcome = wire::decode<Outcome>(encoded);
                  size_t newFeatures = results.addFeatures(outcome.hits);
                  if (mutation)
                    picker.credit(*mutation, newFeatures);
                  std::string reply = wire::encode(outcome.hits);
                  if (remembered.size() == mostRemembered)
                    remembered.clear();
                  if (remembers)
                    remembered[bytes] = reply;
                  if (Error error =
                          results.add(std::move(outcome.result), bytes))
                    return error;
                  return writeUpThenReply(client, std::move(reply));
                });
}

static bool isReadable(int fd) {
  pollfd request{fd, POLLIN, 0};
  return poll(&request, 1, 0) > 0;
}

Error Server::attend(std::list<Client>::iterator client) {
  if (client->busy || !pool.hasIdleWorker() ||
      !isReadable(client->channel.getFd()))
    return Error::success();
  std::optional<std::string> message = client->channel.receive();
  if (!message) {
    close(client->channel.getFd());
    clients.erase(client);
    return Error::success();
  }
  client->busy = true;
  auto request = wire::decode<Request>(*message);
  return request.kind == Request::Kind::Mutate
             ? mutate(*client, std::move(request))
             : judge(*client, std::move(request));
}

Error Server::run() {
  bool open = true;
  while ((open || !clients.empty()) && !isInterrupted()) {
    std::vector<int> awaited;
    if (open)
      awaited.push_back(door);
    for (const Client &client : clients)
      if (!client.busy && pool.hasIdleWorker())
        awaited.push_back(client.channel.getFd());
    if (Error error = pool.wait(awaited))
      return error;

    if (open && isReadable(door)) {
      std::optional<int> socket = admitClient(door);
      open = socket.has_value();
      if (socket)
        clients.push_back({Channel(*socket)});
    }
    for (auto next = clients.begin(); next != clients.end();)
      if (Error error = attend(next++))
        return error;
  }
  return Error::success();
}
