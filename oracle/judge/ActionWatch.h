// Watches the rewrites in a context: which of our passes fired, and which
// pattern is being applied.

#ifndef TILEFUZZ_ORACLE_JUDGE_ACTIONWATCH_H
#define TILEFUZZ_ORACLE_JUDGE_ACTIONWATCH_H

#include "oracle/judge/History.h"
#include "oracle/judge/Progress.h"

#include "mlir/IR/Action.h"

namespace tilefuzz {

class ActionWatch {
public:
  ActionWatch(mlir::MLIRContext &context, Progress &progress,
              std::set<std::string> &fired);
  ~ActionWatch();

  /// Keeps the name of the pattern that is running in `Progress`.
  void namePatterns() { naming = true; }
  /// Also notes which of them apply, which takes longer.
  void noteApplied() { noting = true; }
  /// Starts counting attempts anew, and skips those after the first `most`.
  void startStep(std::optional<uint64_t> most);
  /// Has `given` perform each attempt that the limit allows.
  void wrapAttempts(std::function<void(llvm::function_ref<void()>)> given) {
    wrapper = std::move(given);
  }
  bool isAtLimit() const { return attempts == limit; }
  /// Ends the process, with a note in `Progress`, if the step makes far more
  /// attempts than a rewrite of `ir` that converges would.
  void stopRunaways(mlir::Operation *ir, const HangHistory &history);
  /// Undoes that.
  void trust() { credit = INT64_MAX; }
  uint64_t getAttempts() const { return attempts; }
  /// The pattern of the last attempt that was not skipped.
  const std::string &getLastPattern() const { return lastPattern; }
  /// The patterns that have changed the IR in this step, after `noteApplied`.
  const std::set<std::string> &getApplied() const { return applied; }

private:
  void watchRunaway(llvm::function_ref<void()> perform,
                    const mlir::tracing::Action &action);
  void handle(llvm::function_ref<void()> perform,
              const mlir::tracing::Action &action);

  mlir::MLIRContext &context;
  Progress &progress;
  std::set<std::string> &fired;
  bool naming = false;
  bool noting = false;
  uint64_t attempts = 0;
  /// The attempts that are left before the step is suspected.
  int64_t credit = INT64_MAX;
  const HangHistory *hangs = nullptr;
  /// The first by name of the patterns that have applied since then.
  std::string runaway;
  std::optional<uint64_t> limit;
  std::string lastPattern;
  std::set<std::string> applied;
  std::function<void(llvm::function_ref<void()>)> wrapper;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_ACTIONWATCH_H
