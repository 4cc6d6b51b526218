// Lets a program follow what trials do, as feedback for a guided campaign.

#ifndef TILEFUZZ_ORACLE_JUDGE_TRIALOBSERVER_H
#define TILEFUZZ_ORACLE_JUDGE_TRIALOBSERVER_H

#include "oracle/case/Case.h"

#include "mlir/IR/Action.h"

namespace tilefuzz {

/// Is called in the sandbox, on the copy that was made when it was forked.
class TrialObserver {
public:
  /// Null in an ordinary campaign, which thus pays nothing.
  static inline TrialObserver *current = nullptr;

  virtual ~TrialObserver() = default;

  virtual void startTrial() = 0;
  virtual void startUsersStep(mlir::ModuleOp module) = 0;
  /// Must call `perform`. Is not called in a trace.
  virtual void attemptPattern(const mlir::tracing::Action &action,
                              llvm::function_ref<void()> perform) = 0;
  /// After each step that changed the IR and left it valid.
  virtual void noteStep(llvm::StringRef step, mlir::ModuleOp module) = 0;
  virtual void noteCode(llvm::StringRef object, Target target) = 0;
  /// Is not called if the trial crashes or is killed.
  virtual void finishTrial() = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_TRIALOBSERVER_H
