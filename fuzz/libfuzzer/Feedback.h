// Turns what a trial does into counters, in memory that the sandbox shares with
// the process that made it.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_FEEDBACK_H
#define TILEFUZZ_FUZZ_LIBFUZZER_FEEDBACK_H

#include "fuzz/libfuzzer/Counters.h"
#include "oracle/judge/TrialObserver.h"
#include "oracle/support/SharedMemory.h"

#include "llvm/ADT/DenseSet.h"

namespace tilefuzz {

/// Observes the trials of every sandbox that is forked while it lives.
class Feedback : public TrialObserver {
public:
  Feedback();
  Feedback(const Feedback &) = delete;
  Feedback &operator=(const Feedback &) = delete;
  ~Feedback() override;

  /// Of the last trial.
  std::vector<Hit> getHits() const;

  void startTrial() override;
  void attemptPattern(const mlir::tracing::Action &action,
                      llvm::function_ref<void()> perform) override;
  void noteStep(llvm::StringRef step, mlir::ModuleOp module) override;
  void noteCode(llvm::StringRef object, Target target) override;
  void finishTrial() override;

private:
  SharedMemory counters;
  /// Hashes of the ops that this trial has had, with their types.
  llvm::DenseSet<size_t> seenOps;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_FEEDBACK_H
