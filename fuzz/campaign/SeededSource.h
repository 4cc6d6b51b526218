// The cases of `tilefuzz run`: one for each index, from the seed.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_SEEDEDSOURCE_H
#define TILEFUZZ_FUZZ_CAMPAIGN_SEEDEDSOURCE_H

#include "fuzz/campaign/CaseSource.h"
#include "fuzz/campaign/Leaning.h"
#include "fuzz/campaign/ShardIndices.h"

namespace tilefuzz {

class SeededSource : public CaseSource {
public:
  SeededSource(const CampaignOptions &options, unsigned workers)
      : options(options), workers(workers), indices(options) {}

  void start(Ledger &ledger) override;
  unsigned countWorkers() const override { return workers; }
  std::optional<Job> takeJob() override;
  JobResult perform(const Job &job, Worker &worker) override;
  void finishJob(const Job &job, const JobResult &done) override;
  void showProgress(ProgressLine &line) const override {
    line.update(*summary, indices.getGoal());
  }

private:
  CaseResult draw(uint64_t index, const Leaning &given, Worker &worker) const;
  const CampaignOptions &options;
  unsigned workers;
  const Summary *summary = nullptr;
  ShardIndices indices;
  std::vector<uint64_t> unfinished;
  /// Absent until the pilot has run, which only a case that may lean asks for.
  std::optional<Leaning> leaning;
  bool isPilotUnderWay = false;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_SEEDEDSOURCE_H
