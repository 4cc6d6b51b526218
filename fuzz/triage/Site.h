// The IR just before the step that a finding is blamed on, where cures are
// tried.

#ifndef TILEFUZZ_FUZZ_TRIAGE_SITE_H
#define TILEFUZZ_FUZZ_TRIAGE_SITE_H

#include "fuzz/identity/Cures.h"
#include "oracle/judge/Oracle.h"

namespace tilefuzz {

/// What became of the blamed step under a treatment.
struct CureTrial {
  enum class Outcome {
    Right,
    Wrong,
    /// The treatment changed nothing.
    NotApplied,
    /// It left a program that is invalid or undefined, or cannot be judged.
    Undecided,
  };
  Outcome outcome = Outcome::Undecided;
  /// If the step is still wrong, how.
  Judgement failure;

  bool helps() const { return outcome == Outcome::Right; }
};

class Site {
public:
  /// Where the step does not fail on its own, the site is the whole case.
  Site(Oracle &oracle, const Case &theCase, const Judgement &finding);

  mlir::ModuleOp getProgram() const { return start.program.get(); }
  /// The pass with its options, the script's op, or the flags of LLVM's tools.
  const std::string &getStepText() const { return stepText; }

  CureTrial attempt(llvm::ArrayRef<Treatment> treatments);
  /// Makes sure that the step fails here without a cure. For a failure of the
  /// compiler itself that takes a new process, so it is done only on request.
  bool makeSureItFails();

  /// The treated program, with the blamed step and all that follows it.
  Case getTreatedRest(llvm::ArrayRef<Treatment> treatments) const;
  /// The program as it is, with the steps that follow. Absent unless the
  /// step is one of the schedule.
  std::optional<Case> getRestWithoutStep() const;

private:
  bool isolate(const Schedule &schedule);
  void takeWholeCase();
  CureTrial judge(Case candidate);

  Oracle &oracle;
  Case whole;
  Judgement finding;
  /// Its schedule goes on to the end.
  Case start;
  /// Ends with the blamed step, unless that comes after the schedule.
  Schedule untilStep;
  std::string stepText;
  bool isIsolated = false;
  std::optional<bool> failsUncured;
  /// The interpreter cannot see the fault.
  bool mustRun = false;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_TRIAGE_SITE_H
