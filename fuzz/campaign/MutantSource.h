// The cases of `tilefuzz run --seeds`: the seeds, and then their mutants.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_MUTANTSOURCE_H
#define TILEFUZZ_FUZZ_CAMPAIGN_MUTANTSOURCE_H

#include "fuzz/campaign/CaseSource.h"
#include "fuzz/campaign/Corpus.h"
#include "fuzz/campaign/Seeds.h"
#include "fuzz/campaign/ShardIndices.h"
#include "fuzz/guidance/Feedback.h"

#include <deque>

namespace tilefuzz {

/// Which mutants are made depends on which results have come in, so an index
/// only counts the cases.
class MutantSource : public CaseSource {
public:
  MutantSource(const CampaignOptions &options, unsigned workers,
               std::vector<Seed> seeds, const Folder &folder);

  void start(Ledger &ledger) override;
  unsigned countWorkers() const override { return workers; }
  std::optional<Job> takeJob() override;
  void startWorker() override;
  JobResult perform(const Job &job, Worker &worker) override;
  void finishJob(const Job &job, const JobResult &done) override;
  void showProgress(ProgressLine &line) const override {
    line.update(*summary, indices.getGoal());
  }

private:
  /// What a job with an index holds.
  struct Candidate {
    size_t seed = 0;
    MutantText mutant;
    bool isSeed = false;
  };
  /// A seed and its descendants.
  struct Family {
    /// Absent until the seed has been judged, and if it cannot be used.
    std::optional<MutantText> root;
    /// The family that has had the least gets the next turn.
    uint64_t cost = 0;
    /// The turns in a row that gave no new mutant.
    unsigned barrenTurns = 0;
  };

  std::optional<Job> makeMutationJob();
  JobResult judge(Candidate candidate, Worker &worker);
  void enqueue(size_t seed, std::vector<MutantText> mutants);
  void giveUp(size_t seed, const std::string &problem);

  const CampaignOptions &options;
  unsigned workers;
  std::vector<Seed> seeds;
  const Folder &folder;
  Summary *summary = nullptr;
  ShardIndices indices;
  std::vector<Family> families;
  Corpus corpus;
  std::vector<Job> revisits;
  std::deque<Candidate> queue;
  /// Hashes of the texts that have been queued.
  llvm::DenseSet<uint64_t> seen;
  uint64_t randomState = 0;
  /// Set in a worker.
  std::optional<Feedback> feedback;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_MUTANTSOURCE_H
