// What a campaign's workers do: judge generated cases, and write up findings.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_WORKER_H
#define TILEFUZZ_FUZZ_CAMPAIGN_WORKER_H

#include "fuzz/campaign/CampaignOptions.h"
#include "fuzz/guidance/Mutator.h"
#include "fuzz/triage/Triage.h"
#include "oracle/support/Files.h"

namespace tilefuzz {

struct CaseResult {
  uint64_t index = 0;
  Diagnosis diagnosis;
  /// The rest is set for a finding.
  std::string caseText;
  /// Empty for a case that was not made from a seed.
  std::string token;
  Traits traits;
  /// That the case was made from.
  std::vector<uint16_t> choices;
  GeneratorOptions generator;
  /// The libFuzzer input that stands for the case.
  std::optional<std::string> artifact;
  /// Where a case from a user's file stands: "FILE:LINE: @NAME".
  std::string place;
  /// The program that its RUN line names.
  std::string tool;
  /// For any case: why the compiler could not take those drawn before it.
  std::vector<std::string> redrawn;
};

/// A finding with one member, and the files of its folder.
struct WriteUp {
  Finding finding;
  FileSet files;

  /// Needs no worker: the only file is the case as it was found.
  static WriteUp ofBareCase(const CaseResult &result,
                            const CampaignOptions &options);
};

class Worker {
public:
  explicit Worker(const CampaignOptions &options);

  /// The worker, in this process, with the options for `tool`.
  Worker &forTool(const std::string &tool);
  mlir::MLIRContext &getContext() { return *context; }
  Oracle &getOracle() { return triage.getOracle(); }
  Mutator &getMutator() { return mutator; }
  /// `choices` are those that the case was made from, if it was. Only a finding
  /// needs a token, which takes longer to make than many a case takes to judge.
  /// The result has the time of the first trial alone.
  CaseResult judge(Case theCase, const Choices &choices = {},
                   llvm::function_ref<std::string()> makeToken = nullptr,
                   std::optional<Depth> depth = std::nullopt);
  /// For a case from a file. Each finding is confirmed and explained, and the
  /// result has the time of all that.
  CaseResult examine(Case theCase, const JudgeOptions &judgeOptions);
  /// Of this process, its trials and the programs that it has run.
  double getCpuSeconds();
  WriteUp writeUp(CaseResult result, double reduceSeconds);

  /// `judge` only prints the case, on which other workers have died.
  bool onlyPrints = false;

private:
  void keepCase(Case &theCase, CaseResult &result) const;

  const CampaignOptions &options;
  std::unique_ptr<mlir::MLIRContext> context;
  Triage triage;
  Mutator mutator{*context, triage.getOracle()};
  std::map<std::string, std::unique_ptr<Worker>> byTool;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_WORKER_H
