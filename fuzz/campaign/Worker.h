// What a campaign's workers do: judge generated cases, and write up findings.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_WORKER_H
#define TILEFUZZ_FUZZ_CAMPAIGN_WORKER_H

#include "fuzz/campaign/Summary.h"
#include "fuzz/findings/Triage.h"
#include "fuzz/support/Files.h"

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
};

/// A finding with one member, and the files of its folder.
struct WriteUp {
  Finding finding;
  FileSet files;

  /// Needs no worker: the only file is the case as it was found.
  static WriteUp ofBareCase(const CaseResult &result, const Setup &setup);
};

struct Task {
  /// The case to judge, unless there is one to write up.
  uint64_t index = 0;
  std::optional<CaseResult> toWriteUp;
  double reduceSeconds = 0;
};

class Worker {
public:
  Worker(const Setup &setup, const Recipe &recipe, uint64_t seed);

  /// Takes an encoded Task, and gives an encoded CaseResult or WriteUp.
  std::string handle(llvm::StringRef task);

  CaseResult judge(Case theCase, const Choices &choices);
  WriteUp writeUp(const CaseResult &result, double reduceSeconds);

private:
  const Setup &setup;
  const Recipe &recipe;
  uint64_t seed;
  std::unique_ptr<mlir::MLIRContext> context;
  Triage triage;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_WORKER_H
