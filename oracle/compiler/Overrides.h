// What the user puts in place of a case's own schedule and machine.

#ifndef TILEFUZZ_ORACLE_COMPILER_OVERRIDES_H
#define TILEFUZZ_ORACLE_COMPILER_OVERRIDES_H

#include "oracle/case/Case.h"

namespace tilefuzz {

/// In a splice, stands for the options that the case gives the pass.
constexpr llvm::StringLiteral optionsPlaceholder = "{...}";

/// Passes that go at the place of one pass of the full pipeline.
struct Splice {
  /// One of `pipelinePasses`, or `lowerToSmePass`.
  std::string pass;
  /// In place of the pass, and not after it.
  bool replaces = false;
  Schedule steps;
};

struct Overrides {
  std::optional<Schedule> schedule;
  std::vector<Splice> splices;
  std::optional<Target> target;
  /// Empty leaves the case's own.
  std::vector<unsigned> svl;
  std::vector<unsigned> vl;
  std::optional<unsigned> optLevel;
  /// Either takes the place of both of the case's own.
  std::optional<std::string> cpu;
  std::optional<std::string> features;
  std::optional<std::string> llvmPasses;
  std::optional<double> rtol;
  std::optional<double> atol;

  /// Leaves `theCase` with a schedule and, for SME, with lengths.
  void applyTo(Case &theCase) const;
  /// Whether `step`, of a case that these were applied to, is the user's.
  bool isUsersStep(llvm::StringRef step) const;
  bool hasUsersSteps() const {
    return (schedule && !schedule->empty()) ||
           llvm::any_of(splices, [](const Splice &splice) {
             return !splice.steps.empty();
           });
  }
};

/// Gives `theCase` the full pipeline if it has no schedule, and every streaming
/// length if it needs lengths and has none.
void completeSettings(CaseSettings &settings, mlir::ModuleOp program);
inline void completeCase(Case &theCase) {
  completeSettings(theCase, *theCase.program);
}

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_OVERRIDES_H
