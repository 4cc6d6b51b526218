// Judges cases. Nothing that a compiler or a kernel does can harm the caller.

#ifndef TILEFUZZ_ORACLE_JUDGE_ORACLE_H
#define TILEFUZZ_ORACLE_JUDGE_ORACLE_H

#include "oracle/judge/Sandbox.h"

namespace tilefuzz {

/// An earlier compiler, which takes the place of these two among the tools.
struct BaselineTools {
  OptProgram opt;
  BackendPrograms backend;
  std::shared_ptr<History> history = std::make_shared<History>();
};

struct OracleOptions {
  Tools tools;
  /// The limit on a case's CPU time. A timeout is confirmed at ten times this.
  double timeout = 10;
  /// After this, on the clock of `getWallSeconds`, a timeout is not confirmed.
  double deadline = HUGE_VAL;
  /// Whether a step, given by its text, is one that the user is testing.
  std::function<bool(llvm::StringRef)> isUsersStep;
  /// Oracles with copies of these options share it, in forked processes too.
  std::shared_ptr<History> history = std::make_shared<History>();
  /// For triage to compare findings with. An oracle itself has one compiler.
  std::optional<BaselineTools> baseline;
};

struct JudgeOptions {
  /// Repeats a finding in a fresh process, and a timeout with more time.
  bool confirm = true;
  /// Without it, only a step that crashed or left invalid IR is named, and a
  /// script is named as a whole.
  bool blame = true;
  bool wantsExpected = false;
  /// An existing folder, for the IR after each step and the assembly.
  std::string keepFolder;
  /// Without it, `confirm` leaves findings alone: the caller may know them.
  bool confirmsFindings = true;
  /// Within the step that is blamed, finds the pattern or the folder at fault,
  /// and the IR around it.
  bool findsRewrite = true;
  /// Without it, `confirm` leaves a timeout to `Oracle::confirmHang`.
  bool confirmsHangs = true;
  /// Of the first trial. A finding is confirmed at full depth.
  Depth depth = Depth::Run;
  /// See `TrialOptions`.
  bool isFromTest = false;

  /// One trial and no more.
  static JudgeOptions quick() { return {false, false}; }
};

/// The process that uses an oracle must have one thread.
class Oracle {
public:
  explicit Oracle(const OracleOptions &options)
      : options(options), sandbox(options.tools, *options.history) {}

  Judgement judge(const Case &theCase, const JudgeOptions &judgeOptions = {});
  /// The judgement of a case that gave `timeout`, once it has had ten times the
  /// limit. A kind of hang that has been confirmed before is not waited out.
  Judgement confirmHang(const Case &theCase, Judgement timeout,
                        const JudgeOptions &judgeOptions);
  /// Runs the case's schedule and nothing else, for at most `seconds`.
  TrialReport applySchedule(const Case &theCase, double seconds);
  /// The blame of `finding`, which was judged without `findsRewrite`, with what
  /// that would have added.
  Blame findRewrite(const Case &theCase, const Judgement &finding);
  /// One trial under the oracle's time limit, with no confirmation or blame.
  TrialReport runTrial(const Case &theCase, TrialOptions trialOptions);
  /// As those of `Sandbox`.
  void isolateNextTrial() { sandbox.isolateNextTrial(); }
  void setHurried(bool hurried) { sandbox.setHurried(hurried); }
  const OracleOptions &getOptions() const { return options; }
  /// The CPU time of all its trials so far.
  const StageSeconds &getSeconds() const { return totalSeconds; }
  /// That of the first trial after the last call.
  StageSeconds takeFirstSeconds() {
    return std::exchange(firstSeconds, {}).value_or(StageSeconds{});
  }

private:
  TrialReport runCounted(const TrialRequest &request,
                         double deadline = HUGE_VAL);
  Judgement judge(TrialRequest request, const JudgeOptions &judgeOptions);

  OracleOptions options;
  Sandbox sandbox;
  StageSeconds totalSeconds{};
  std::optional<StageSeconds> firstSeconds;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_ORACLE_H
