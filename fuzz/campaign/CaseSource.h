// Where a campaign's cases come from.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_CASESOURCE_H
#define TILEFUZZ_FUZZ_CAMPAIGN_CASESOURCE_H

#include "fuzz/campaign/Console.h"
#include "fuzz/campaign/Ledger.h"

namespace tilefuzz {

/// What a source asks of a worker.
struct Job {
  /// Of the case to judge. Absent for other work that a source needs done.
  std::optional<uint64_t> index;
  /// In the source's own encoding.
  std::string request;
};

struct JobResult {
  /// For a job with an index.
  CaseResult result;
  /// In the source's own encoding. Empty if the worker was lost.
  std::string reply;
  /// The CPU time that went to anything but the first trial of a finding.
  double triageSeconds = 0;
};

class CaseSource {
public:
  virtual ~CaseSource() = default;

  /// `ledger` lasts as long as the campaign.
  virtual void start(Ledger &ledger) = 0;
  /// The most workers that may be busy now.
  virtual unsigned countWorkers() const = 0;
  virtual std::optional<Job> takeJob() = 0;
  /// These two are called in a worker, on its copy of the source.
  virtual void startWorker() {}
  virtual JobResult perform(const Job &job, Worker &worker) = 0;
  virtual void finishJob(const Job &job, const JobResult &done) {}
  /// What to watch for further jobs. While there are any, the source decides
  /// when the campaign ends.
  virtual std::vector<int> getDescriptors() const { return {}; }
  virtual void showProgress(ProgressLine &line) const {}
  /// Tells the user of a finding that has been saved, which `member` showed.
  virtual void announce(const Finding &finding, const CaseResult &member,
                        const Folder &folder) {
    printFinding(finding, folder.getPath());
  }
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_CASESOURCE_H
