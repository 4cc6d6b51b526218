// Runs trials in a long-lived copy of this process, so that a compiler that
// crashes or hangs costs only that copy.

#ifndef TILEFUZZ_ORACLE_JUDGE_SANDBOX_H
#define TILEFUZZ_ORACLE_JUDGE_SANDBOX_H

#include "oracle/judge/Progress.h"
#include "oracle/judge/Trial.h"
#include "oracle/support/SharedMemory.h"

namespace tilefuzz {

/// The cause of an `unsupported` for which more time might be the cure.
constexpr llvm::StringLiteral harnessTimeoutCause = "out-of-time";

class Sandbox {
public:
  explicit Sandbox(Tools tools);

  TrialReport run(const TrialRequest &request);
  /// The next trial gets a fresh process and a fresh guest.
  void restart() { process.reset(); }

private:
  void serve(const Channel &channel);
  Judgement explainLoss(double seconds);

  Tools tools;
  /// Never used here, so that every copy starts from the same state.
  std::unique_ptr<mlir::MLIRContext> context;
  SharedMemory shared{sizeof(Progress)};
  Progress *progress = new (shared.data()) Progress;
  std::unique_ptr<Child> process;
  unsigned trialCount = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_SANDBOX_H
