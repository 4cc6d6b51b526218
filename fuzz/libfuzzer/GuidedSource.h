// The cases of a guided campaign: the inputs that libFuzzer's processes send.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_GUIDEDSOURCE_H
#define TILEFUZZ_FUZZ_LIBFUZZER_GUIDEDSOURCE_H

#include "fuzz/campaign/CaseSource.h"
#include "fuzz/guidance/Feedback.h"
#include "fuzz/libfuzzer/Connection.h"
#include "fuzz/libfuzzer/Mutations.h"
#include "fuzz/libfuzzer/Novelty.h"
#include "fuzz/libfuzzer/Options.h"

#include "llvm/ADT/BitVector.h"

namespace tilefuzz {

class GuidedSource : public CaseSource {
public:
  /// Takes over `door`.
  GuidedSource(const GuidedOptions &options, const FuzzerArguments &arguments,
               int door)
      : options(options), arguments(arguments), door(door),
        features(getCounterCount()) {}
  GuidedSource(const GuidedSource &) = delete;
  GuidedSource &operator=(const GuidedSource &) = delete;
  ~GuidedSource() override;

  void start(Ledger &ledger) override;
  unsigned countWorkers() const override {
    return std::max<size_t>(clients.size(), 1);
  }
  std::optional<Job> takeJob() override;
  void startWorker() override {
    feedback.emplace(Feedback::Scope::Compilation);
  }
  JobResult perform(const Job &job, Worker &worker) override;
  void finishJob(const Job &job, const JobResult &done) override;
  std::vector<int> getDescriptors() const override;
  void announce(const Finding &finding, const CaseResult &member,
                const Folder &folder) override;

  /// Prints the totals of this run, and gives the status of its cases alone.
  CommandResult conclude() const;

private:
  struct Client {
    /// It waits for a worker.
    bool busy = false;
    /// That made the input which it is about to send. Absent in a blind run.
    std::optional<Mutation> mutation;
  };
  /// What a job's request holds.
  struct ClientRequest {
    int socket = -1;
    Request request;
    std::optional<Mutation> mutation;
  };

  std::optional<Job> makeJob(int socket, Request request);
  JobResult judgeProgram(llvm::StringRef source, Worker &worker);
  JobResult judgeChoices(llvm::StringRef bytes, Worker &worker);
  std::string findMutant(const Request &request,
                         std::optional<Mutation> mutation,
                         mlir::MLIRContext &context);

  const GuidedOptions &options;
  const FuzzerArguments &arguments;
  /// Negative once no further client can come.
  int door;
  /// By socket.
  std::map<int, Client> clients;
  MutationPicker picker;
  Novelty novelty;
  /// The programs that the corpus had before any mutation.
  std::vector<std::string> givenPrograms;
  /// Replies by input. Under -fork, libFuzzer runs an input again to merge it.
  llvm::StringMap<std::string> remembered;
  uint64_t nextIndex = 0;
  /// Set in a worker.
  std::optional<Feedback> feedback;
  /// Of this run.
  llvm::BitVector features;
  Summary totals;
  uint64_t newlyFailing = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_GUIDEDSOURCE_H
