// One attempt at a case, in a process that may not survive it.

#ifndef TILEFUZZ_ORACLE_JUDGE_TRIAL_H
#define TILEFUZZ_ORACLE_JUDGE_TRIAL_H

#include "oracle/compiler/BackendPrograms.h"
#include "oracle/compiler/OptProgram.h"
#include "oracle/judge/Judgement.h"
#include "oracle/runner/Connection.h"

namespace tilefuzz {

/// The programs that cases are run with.
struct Tools {
  /// The path of QEMU, which exported tests need whatever the runner is.
  std::string qemu;
  /// Of `Target::Sme`.
  Runner runner;
  std::optional<Abilities> abilities;
  OptProgram opt;
  /// Those of a toolchain. With them, `opt` also runs the lowering.
  BackendPrograms backend;
  /// Trusted passes that bring a program to ops that the interpreter has.
  Schedule referencePipeline;
  /// Absolute paths of the plugins, which are loaded.
  std::vector<std::string> passPlugins;
  std::vector<std::string> dialectPlugins;
  /// What cases record: "tilefuzz", "llvm", and "qemu", "opt" and "llc" if in
  /// use.
  std::map<std::string, std::string> versions;

  bool hasToolchain() const { return !backend.llc.empty(); }
  /// Whether `opt` runs the step of that name.
  bool isExternal(llvm::StringRef step, bool inLowering) const {
    return !opt.path.empty() && !step.starts_with("tilefuzz-") &&
           (!inLowering || hasToolchain());
  }
};

/// Stops a trace after one step, of which only some pattern attempts are made.
struct PatternCut {
  /// An index into `TrialReport::steps`.
  size_t step = 0;
  uint64_t attempts = 0;
};

/// What a trial is for, and so where it stops.
enum class TrialGoal {
  Verdict,
  /// The reference's values. No step runs.
  Expectation,
  /// The IR that the schedule leaves. Nothing is checked or lowered.
  ScheduledIr,
};

/// What blame and triage may ask of a trial.
struct InquiryOptions {
  /// Stops after this many steps of the plain lowering.
  std::optional<size_t> loweringSteps;
  /// Gives the blame of a trace its rewrite, and its folder if one is at fault.
  bool explains = false;
  /// With `explains`, verifies the IR after each pattern attempt of this step.
  std::optional<StepPlace> verifiesAttemptsAt;
  /// See `InterpreterOptions::isStrict`.
  bool isStrict = false;
  /// A trace says how many pattern attempts its faulty step made, even if that
  /// takes another run of the user's program.
  bool countsAttempts = false;
  /// The toolchain does only so much of what follows the schedule: the steps of
  /// the lowering, then translation, then code generation. We do the rest.
  size_t toolchainsShare = SIZE_MAX;
  /// See `Bisection::limit`.
  std::optional<unsigned> optimizerLimit;
};

struct TrialOptions {
  /// The limit on CPU time for compiling, and for each run of the result.
  double seconds = 10;
  /// Interprets the IR after every step and every op of a script, stops at the
  /// first that is wrong, and runs no compiled code.
  bool trace = false;
  std::optional<PatternCut> cut;
  bool wantsExpected = false;
  TrialGoal goal = TrialGoal::Verdict;
  /// Where to save the IR after each step, and the assembly.
  std::string keepFolder;
  /// The places in the schedule of the user's own steps.
  std::set<size_t> usersSteps;
  /// Their changes do not count if folding alone would have made them.
  bool discountsFolding = true;
  InquiryOptions inquiry;
  Depth depth = Depth::Run;
  /// Gives up on a step that looks endless, long before `seconds` have passed.
  bool stopsEarly = true;
  /// The case was not written to be run. If the lowering cannot take what the
  /// schedule left, the interpreter's verdict stands; a pass need not free the
  /// buffers that it adds; and a slow reference gets no second chance.
  bool isFromTest = false;
};

struct TrialRequest {
  /// With a schedule of one pass to a step, and with lengths.
  CaseSettings settings;
  std::string program;
  TrialOptions options;
};

struct StepRecord {
  std::string name;
  /// Its place in the schedule; absent for a step of the plain lowering.
  std::optional<size_t> scheduleIndex;
  bool changed = false;
  /// The interpreter ran the IR that it left, and found nothing wrong.
  bool cleared = false;
  /// The interpreter gave up on that IR, for the steps that it took.
  bool endless = false;
  /// In a trace, the pattern attempts of the ops before it in its script, and
  /// those with its own.
  uint64_t earlierAttempts = 0;
  uint64_t attempts = 0;
  std::string lastPattern;
  std::set<std::string> appliedPatterns;
  StepPlace place;
  /// In a trace: it left ops of an Arm dialect or of LLVM's.
  bool isTargetLevel = false;
};

struct TrialReport {
  /// Has a blame only if one step is plainly at fault.
  Judgement judgement;
  /// The steps that ran. Empty if the process was lost.
  std::vector<StepRecord> steps;
  /// The entry function, or all scalable code, runs in streaming mode.
  bool streaming = false;
  /// How many steps of the schedule succeeded, even if the process was lost.
  size_t finishedSteps = 0;
  /// For `TrialGoal::ScheduledIr`, if every step succeeded.
  std::string scheduledIr;
  /// One of its processes was killed or may be damaged, so it says nothing.
  bool wasDisturbed = false;
  /// See `Bisection::passes`.
  std::vector<std::string> optimizerPasses;
};

class WarmState;
struct Progress;

TrialReport runTrial(WarmState &warm, const TrialRequest &request,
                     Progress &progress);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_TRIAL_H
