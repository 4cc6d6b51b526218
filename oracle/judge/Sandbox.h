// Runs trials in a long-lived copy of this process, so that a compiler that
// crashes or hangs costs only that copy.

#ifndef TILEFUZZ_ORACLE_JUDGE_SANDBOX_H
#define TILEFUZZ_ORACLE_JUDGE_SANDBOX_H

#include "oracle/compiler/ToolRunner.h"
#include "oracle/judge/History.h"
#include "oracle/judge/Progress.h"
#include "oracle/judge/Trial.h"
#include "oracle/support/SharedMemory.h"

#include <cmath>

namespace tilefuzz {

/// The cause of an `unsupported` for which more time might be the cure.
constexpr llvm::StringLiteral harnessTimeoutCause = "out-of-time";
/// The cause of an `unsupported` whose trial was not waited for.
constexpr llvm::StringLiteral interruptedCause = "interrupted";

class Sandbox {
public:
  Sandbox(Tools tools, History &history);

  /// Gives up at `deadline`, on the clock of `getWallSeconds`. A trial that
  /// something else has killed is run again.
  TrialReport run(TrialRequest request, double deadline = HUGE_VAL);
  /// The next trial gets a fresh process and a fresh guest, and shares no run
  /// of the user's programs with any other.
  void isolateNextTrial();
  /// Trials do not wait for others with which to share those runs.
  void setHurried(bool hurried) { isHurried = hurried; }

private:
  void restart() {
    process.reset();
    invalidIrCause.reset();
  }
  void serve(const Channel &channel);
  std::optional<std::string> awaitReport(double seconds, double deadline);
  TrialReport runOnce(const TrialRequest &request, double deadline);
  Judgement explainLoss(double seconds);

  Tools tools;
  History &history;
  /// Never used here, so that every copy starts from the same state.
  std::unique_ptr<mlir::MLIRContext> context;
  SharedMemory shared{sizeof(Progress)};
  Progress *progress = new (shared.data()) Progress;
  std::unique_ptr<Child> process;
  ToolRunner toolRunner;
  bool isHurried = false;
  bool isIsolated = false;
  unsigned trialCount = 0;
  unsigned processCount = 0;
  /// Set once the process has built invalid IR.
  std::optional<std::string> invalidIrCause;
  size_t stepsBeforeInvalidIr = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_SANDBOX_H
