// Sorts a campaign's results into its summary and its findings' folders.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_LEDGER_H
#define TILEFUZZ_FUZZ_CAMPAIGN_LEDGER_H

#include "fuzz/campaign/Worker.h"
#include "fuzz/results/Folder.h"

#include <list>

namespace tilefuzz {

/// A failing case is counted only once it belongs to a finding that is on disk,
/// so the summary is consistent at every moment.
class Ledger {
public:
  using Announcer =
      std::function<void(const Finding &, const CaseResult &member)>;

  /// `announce` is called for each finding, once it is saved.
  Ledger(const CampaignOptions &options, const Folder &folder, Summary summary,
         Announcer announce);

  /// Counts `result`, or keeps it until it has been written up.
  void add(CaseResult result);
  /// The indices of cases whose findings an earlier run left without their
  /// reduction or their report.
  std::vector<uint64_t> getUnfinished() const;
  /// Has one of those written up. It is not counted again.
  void revisit(CaseResult result);

  struct Request {
    CaseResult result;
    bool reduce = false;
  };
  /// A case that a worker should write up, if one is waiting.
  std::optional<Request> takeRequest();
  /// Answers the request for the case with `index`.
  llvm::Error answer(uint64_t index, WriteUp writeUp);
  /// Counts the cases that still wait, without their write-ups.
  llvm::Error flush();

  Summary &getSummary() { return summary; }
  llvm::Error save();

private:
  struct Waiting {
    CaseResult result;
    /// The defect that it was taken for before any reduction.
    std::string group;
    bool counted = false;
    bool requested = false;
  };

  bool shouldReduce(const CaseResult &result) const;
  bool mayHold(const Finding &finding, const Waiting &member) const;
  Finding *findHome(const Waiting &waiting);
  bool needsWriteUp(const Waiting &waiting, const Finding *home);
  bool isGroupBusy(llvm::StringRef group) const;
  void countCase(const Waiting &member, Finding *finding);
  void enqueue(CaseResult result, bool counted);
  Finding *findSame(const Waiting &member, const Finding &written);
  llvm::Error record(const Waiting &member, WriteUp writeUp);
  void countThoseAtHome();

  const CampaignOptions &options;
  const Folder &folder;
  Summary summary;
  Announcer announce;
  std::list<Waiting> waiting;
  /// By group: the members that were seen, and those that were reduced.
  Counts members;
  Counts reductions;
  /// By group: the defect that its reduced case turned out to be.
  std::map<std::string, std::string> aliases;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_LEDGER_H
