// What the parts of a trial share: Trial.cpp prepares and concludes it,
// TrialSteps.cpp transforms the program, TrialReach.cpp decides how far it can
// go, TrialBackend.cpp compiles it, TrialExecution.cpp runs it, and
// TrialTools.cpp has the user's programs do their part.

#ifndef TILEFUZZ_ORACLE_JUDGE_TRIALSTATE_H
#define TILEFUZZ_ORACLE_JUDGE_TRIALSTATE_H

#include "oracle/compiler/Cpu.h"
#include "oracle/compiler/ExternalOpt.h"
#include "oracle/compiler/Optimizer.h"
#include "oracle/judge/ActionWatch.h"
#include "oracle/judge/Checks.h"
#include "oracle/judge/WarmState.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace tilefuzz {

/// Each method that returns a LogicalResult fails once the verdict is in.
class TrialState {
public:
  TrialState(WarmState &warm, const TrialRequest &request, Progress &progress)
      : warm(warm), settings(request.settings), options(request.options),
        progress(progress), judgement(report.judgement),
        watch(warm.context, progress, judgement.coverage.fired),
        external(warm.tools.opt, getToolCaller()) {}

  TrialReport run(llvm::StringRef program);

private:
  llvm::LogicalResult conclude(Failure failure, Stage stage);
  llvm::LogicalResult conclude(Observation observation);
  llvm::LogicalResult prepare(llvm::StringRef program);
  Result<Outputs> standIn(const Arguments &arguments,
                          std::optional<unsigned> bits);
  llvm::LogicalResult applySchedule();
  llvm::LogicalResult checkPlaceholders(const Step &step);
  void noteChange();
  void dropOtherFunctions();
  bool canBeRun();
  bool goesDeep();
  void settleForInterpreting(llvm::StringRef reason);
  void settleIfRefused();
  std::vector<Lengths> getLengthsToRun(const CodeNeeds &needs) const;
  std::optional<Failure> findLack() const;
  llvm::LogicalResult lower();
  /// What the step may take before it is suspected of hanging.
  double getLimit(llvm::StringRef step) const;
  /// Enters `stage` for `step`, and leaves it for the harness again.
  void startTiming(Stage stage, llvm::StringRef step);
  void stopTiming(llvm::StringRef step);
  llvm::LogicalResult applyScheduleStep(const Step &step, size_t index);
  Result<bool> runBuiltIn(const Step &step);
  void noteUsersChange(mlir::ModuleOp before);
  llvm::LogicalResult applyStep(const Step &step, StepRecord record);
  llvm::LogicalResult checkStep(const Step &step, Result<bool> changed);
  ToolCaller getToolCaller();
  bool isExternal(const Step &step, StepPlace place) const;
  Result<bool> runExternally(const Step &step,
                             std::optional<uint64_t> attempts);
  Step adapt(const Step &step) const;
  Schedule getStepsAhead(const Step &step) const;
  void examineAttempts(const Step &step, std::optional<uint64_t> most);
  Result<std::string> compileExternally();
  Result<std::unique_ptr<llvm::Module>> readTheirCode();
  Result<mlir::OwningOpRef<mlir::ModuleOp>> bring(mlir::ModuleOp ir);
  bool needsBringing(mlir::ModuleOp ir) const;
  llvm::LogicalResult bringModule();
  llvm::LogicalResult checkSignature();
  CheckOptions getCheckOptions(const ProgramFacts &facts, bool mustFree) const;
  llvm::LogicalResult interpretIr(mlir::ModuleOp ir, bool mustFree);
  Result<std::unique_ptr<llvm::Module>> translateKernel(mlir::ModuleOp lowered);
  std::optional<Failure> completeKernel(llvm::Module &code);
  std::optional<Failure> fitMachineTo(llvm::StringRef code);
  using RunOptimizer = llvm::function_ref<std::optional<Failure>(Bisection &)>;
  std::optional<Failure> runOptimizer(RunOptimizer run);
  Result<std::string> generateObject(llvm::Module &code);
  Result<std::string> compile();
  std::optional<Failure> probeInstructions(llvm::StringRef object);
  llvm::LogicalResult execute();
  std::optional<Observation> discountEmulator(Observation seen,
                                              const RunOptions &runOptions);
  std::optional<Failure> findFault(mlir::ModuleOp ir);
  void takeSnapshots();
  void verifyAttempt(llvm::function_ref<void()> attempt);
  bool blameFolder(mlir::ModuleOp start, bool bottomUp);
  void explain();
  void keep(const llvm::Twine &name,
            llvm::function_ref<void(llvm::raw_ostream &)> write);

  WarmState &warm;
  const CaseSettings &settings;
  const TrialOptions &options;
  Progress &progress;
  TrialReport report;
  Judgement &judgement;
  ActionWatch watch;
  ExternalOpt external;
  llvm::LLVMContext llvmContext;
  /// The step in hand, and those that follow it in the schedule or the
  /// lowering.
  llvm::ArrayRef<Step> upcoming;
  /// In a trace of a script, the prefix before the one in hand.
  std::optional<Step> earlierPrefix;
  size_t loweringStepCount = 0;
  /// The case's, with the features that its code needs.
  MachineSettings machine = settings.machine;
  std::vector<Lengths> lengthsToRun;
  /// The innermost named functions of a crash that did not end this process.
  std::vector<std::string> frames;
  /// A program of the user's was stopped before the limit, as it looked
  /// endless.
  bool stoppedEarly = false;
  /// What the user's mlir-translate made.
  std::string theirCode;
  /// The user's program that has ended the trial, if one has.
  std::string failedProgram;
  /// We cannot read what the schedule left, so the user's mlir-opt lowers it.
  bool lowersForeignIr = false;
  /// The reference pipeline has been applied to `module`.
  bool wasBrought = false;

  mlir::OwningOpRef<mlir::ModuleOp> original;
  mlir::FunctionType signature;
  /// Before the reference pipeline, if there is one. `original` is after it.
  mlir::FunctionType givenSignature;
  std::optional<Reference> reference;
  bool standInLoaded = false;
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// Of the IR that the schedule left.
  ProgramFacts scheduled;
  bool shouldFreeEverything = false;
  /// The interpreter has followed the IR that the schedule left to its end.
  bool wasFollowed = true;
  /// A wrong value in the interpreter, which the compiled code may confirm.
  std::optional<Observation> suspicion;
  /// For an explanation: the IR before the last step, or before its last
  /// pattern attempt if the step is cut, and the IR just after that attempt.
  mlir::OwningOpRef<mlir::ModuleOp> lastRight;
  mlir::OwningOpRef<mlir::ModuleOp> afterAttempt;
  /// While attempts are verified: the last valid IR and its fingerprint, and
  /// then the pattern that made it invalid and the verifier's complaint.
  mlir::OwningOpRef<mlir::ModuleOp> beforeAttempt;
  uint64_t verified = 0;
  std::pair<std::string, std::string> invalidating;
  size_t shownDataSet = 0;
  unsigned keptFiles = 0;
  std::string writeError;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_TRIALSTATE_H
