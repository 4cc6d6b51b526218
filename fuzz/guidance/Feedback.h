// Turns what a trial does into counters, in memory that the sandbox shares with
// the process that made it.

#ifndef TILEFUZZ_FUZZ_GUIDANCE_FEEDBACK_H
#define TILEFUZZ_FUZZ_GUIDANCE_FEEDBACK_H

#include "fuzz/guidance/Counters.h"
#include "oracle/judge/TrialObserver.h"
#include "oracle/support/SharedMemory.h"

#include "llvm/ADT/DenseSet.h"
#include <set>

namespace tilefuzz {

/// Observes the trials of every sandbox that is forked while it lives.
class Feedback : public TrialObserver {
public:
  /// What counts: the whole compilation, or only what the user is testing.
  enum class Scope { Compilation, UsersSteps };

  explicit Feedback(Scope scope);
  Feedback(const Feedback &) = delete;
  Feedback &operator=(const Feedback &) = delete;
  ~Feedback() override;

  /// Of the last trial.
  std::vector<Hit> getHits() const;

  void startTrial() override;
  void startUsersStep(mlir::ModuleOp module) override;
  void attemptPattern(const mlir::tracing::Action &action,
                      llvm::function_ref<void()> perform) override;
  void noteStep(llvm::StringRef step, mlir::ModuleOp module) override;
  void noteCode(llvm::StringRef object, Target target) override;
  void finishTrial() override;

private:
  bool isInScope() const;

  Scope scope;
  SharedMemory counters;
  /// Of the IR before the user's step that is running.
  std::multiset<uint64_t> situations;
  /// Hashes of the ops that this trial has had, with their types.
  llvm::DenseSet<size_t> seenOps;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_GUIDANCE_FEEDBACK_H
