// Notes which patterns the user's own steps have, try and apply.

#ifndef TILEFUZZ_ORACLE_JUDGE_PATTERNTALLY_H
#define TILEFUZZ_ORACLE_JUDGE_PATTERNTALLY_H

#include "oracle/judge/Judgement.h"

namespace mlir {
class Pattern;
} // namespace mlir

namespace tilefuzz {

/// Lives as long as one step of the user's runs.
class PatternTally {
public:
  /// Null outside such a step.
  static inline PatternTally *current = nullptr;

  PatternTally(PatternUses &uses, mlir::ModuleOp module);
  PatternTally(const PatternTally &) = delete;
  PatternTally &operator=(const PatternTally &) = delete;
  ~PatternTally();

  /// Calls `perform`, which tries the pattern `name` on `root`.
  void attempt(const std::string &name, mlir::Operation *root,
               llvm::function_ref<void()> perform);
  /// Lists a pattern that may never be tried.
  void declare(const mlir::Pattern &pattern);

private:
  PatternUses &uses;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_PATTERNTALLY_H
