// What a guided run keeps: a campaign's folder, and the bytes of its findings.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_RESULTS_H
#define TILEFUZZ_FUZZ_LIBFUZZER_RESULTS_H

#include "fuzz/campaign/Ledger.h"
#include "fuzz/cli/Command.h"
#include "fuzz/libfuzzer/Counters.h"
#include "fuzz/libfuzzer/Options.h"

#include "llvm/ADT/BitVector.h"

namespace tilefuzz {

class Results {
public:
  /// Goes on from what earlier runs with the same options left in the folder.
  static llvm::Expected<std::unique_ptr<Results>>
  open(const GuidedOptions &options, const FuzzerArguments &arguments);

  /// Counts a case that was made from `bytes`.
  llvm::Error add(CaseResult result, llvm::StringRef bytes);
  /// Returns how many of the counters are new to this run.
  size_t addFeatures(llvm::ArrayRef<Hit> hits);
  /// A finding that a worker should write up, if one is waiting.
  std::optional<Task> takeTask();
  llvm::Error answer(uint64_t index, WriteUp writeUp);

  /// Writes the reports and prints the totals. The status is that of this run's
  /// cases alone.
  CommandResult finish(bool complete);

private:
  Results(const GuidedOptions &options, const FuzzerArguments &arguments,
          std::unique_ptr<Folder> folder, Summary summary);

  void announce(Finding finding);
  llvm::Error save();
  void printFeatures() const;

  const GuidedOptions &options;
  const FuzzerArguments &arguments;
  std::unique_ptr<Folder> folder;
  Ledger ledger;
  double start;
  double earlierSeconds;
  double lastSaved = 0;
  uint64_t nextIndex;
  /// By index, the inputs that may yet become a finding's example.
  std::map<uint64_t, std::string> failingInputs;
  /// The index of the case whose write-up the ledger is recording.
  std::optional<uint64_t> answering;
  llvm::BitVector features;
  /// Of this run.
  uint64_t cases = 0;
  uint64_t compared = 0;
  uint64_t newlyFailing = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_RESULTS_H
