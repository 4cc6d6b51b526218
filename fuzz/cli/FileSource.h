// The cases of `tilefuzz check`: those that are loaded already, and then those
// of the files of test trees, which workers read as they are needed.

#ifndef TILEFUZZ_FUZZ_CLI_FILESOURCE_H
#define TILEFUZZ_FUZZ_CLI_FILESOURCE_H

#include "fuzz/campaign/CaseSource.h"
#include "fuzz/cli/TestTree.h"

#include <deque>

namespace tilefuzz {

struct FileSourceOptions {
  unsigned workers = 1;
  Shard shard;
  /// A folder to keep things in gets a subfolder for each of several cases.
  JudgeOptions judge;
  /// Is given each verdict, in the order of the cases. If there is none, the
  /// progress and the findings are shown.
  std::function<void(const TestCase &, const Diagnosis &)> print;
};

class FileSource : public CaseSource {
public:
  /// `flags` and `loaded` must outlive it.
  FileSource(const CaseFlags &flags, LoadedCases &loaded,
             std::vector<std::string> paths, FileSourceOptions options);

  void start(Ledger &ledger) override;
  unsigned countWorkers() const override { return options.workers; }
  std::optional<Job> takeJob() override;
  JobResult perform(const Job &job, Worker &worker) override;
  void finishJob(const Job &job, const JobResult &done) override;
  void showProgress(ProgressLine &line) const override;
  void announce(const Finding &finding, const CaseResult &member,
                const Folder &folder) override;

  /// The cases with a finding that is not known.
  uint64_t countNewFailures() const { return newFailures; }

private:
  struct Pending {
    TestCase test;
    std::optional<Diagnosis> diagnosis;
  };

  void addCases(std::vector<TestCase> cases);
  void addScannedFiles();
  CaseResult judge(const TestCase &test, uint64_t index, Worker &worker);

  const CaseFlags &flags;
  LoadedCases &loaded;
  std::vector<std::string> paths;
  FileSourceOptions options;
  Summary *summary = nullptr;
  /// The cases that a resumed campaign has to write up anew.
  std::vector<uint64_t> unfinished;

  /// A case's index counts those of all earlier files, so files wait here, by
  /// their numbers, for those before them.
  std::map<size_t, ScannedFile> scanned;
  size_t startedFiles = 0;
  size_t addedFiles = 0;
  uint64_t caseCount = 0;
  /// By index: the cases of this shard whose verdicts have not been printed.
  std::map<uint64_t, Pending> pending;
  std::deque<uint64_t> unstarted;
  uint64_t newFailures = 0;
  /// In a worker: the program, the entry and the message of the last case whose
  /// reference could not be run.
  std::tuple<std::string, std::string, std::string> lastWithoutReference;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_FILESOURCE_H
