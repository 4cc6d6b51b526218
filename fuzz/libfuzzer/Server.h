// Answers libFuzzer's processes. It runs no compiler and no kernel itself.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_SERVER_H
#define TILEFUZZ_FUZZ_LIBFUZZER_SERVER_H

#include "fuzz/libfuzzer/GuidedWorker.h"
#include "fuzz/libfuzzer/Results.h"
#include "fuzz/support/WorkerPool.h"

#include <list>

namespace tilefuzz {

/// A client waits while its findings are written up, so there are never more
/// workers at work than clients.
class Server {
public:
  /// Takes over `door`. With `remembers`, an input that comes again is not
  /// judged again.
  Server(const GuidedOptions &options, Results &results, int door,
         bool remembers);
  Server(const Server &) = delete;
  Server &operator=(const Server &) = delete;
  ~Server();

  /// Until the last client has ended, or this process is interrupted.
  llvm::Error run();

private:
  struct Client {
    Channel channel;
    /// It waits for a worker.
    bool busy = false;
    /// That made the input which it is about to send.
    std::optional<Mutation> mutation;

    void reply(llvm::StringRef message) {
      channel.send(message);
      busy = false;
    }
  };

  llvm::Error attend(std::list<Client>::iterator client);
  llvm::Error mutate(Client &client, Request request);
  llvm::Error judge(Client &client, Request request);
  llvm::Error writeUpThenReply(Client &client, std::string reply);
  llvm::Error submit(const Errand &errand,
                     std::function<llvm::Error(llvm::StringRef)> then);

  const GuidedOptions &options;
  Results &results;
  int door;
  bool remembers;
  Novelty novelty;
  WorkerPool pool;
  std::list<Client> clients;
  MutationPicker picker;
  /// Replies by input.
  llvm::StringMap<std::string> remembered;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_SERVER_H
