// Takes one program through steps in the user's mlir-opt.

#ifndef TILEFUZZ_ORACLE_COMPILER_EXTERNALOPT_H
#define TILEFUZZ_ORACLE_COMPILER_EXTERNALOPT_H

#include "oracle/compiler/OptProgram.h"

#include <deque>

namespace tilefuzz {

/// How much LLVM 22 makes of the IR that the program last printed.
enum class Legibility {
  Whole,
  /// Its module has ops that we lack, or fails our verifier.
  Foreign,
  /// Its module is that of an earlier step.
  Unread,
};

/// The IR as the user's program has it.
struct TheirIr {
  /// Empty while the module is newer.
  std::string text;
  Legibility legibility = Legibility::Whole;
};

struct StepRequest {
  /// The step to run, and those that are sure to be asked for next. They may
  /// run in the same process. One without text does nothing.
  llvm::ArrayRef<Step> steps;
  double seconds = 10;
  /// Otherwise each step is said to change the IR, and the module stays as it
  /// is.
  bool wantsIr = true;
  /// Skips the pattern attempts after this many.
  std::optional<uint64_t> attempts;
};

class ExternalOpt {
public:
  ExternalOpt(const OptProgram &program, ToolCaller caller)
      : program(program), caller(std::move(caller)) {}

  /// Says whether the step changed the IR, which then replaces `module`.
  Result<bool> run(const StepRequest &request,
                   mlir::OwningOpRef<mlir::ModuleOp> &module);
  /// The next step has been run already.
  bool hasRunAhead() const { return !outcomes.empty(); }
  /// The pattern of each attempt that the last step made.
  std::vector<std::string> listAttempts(const Step &step, double seconds) const;
  /// The pattern in which the last step crashed, if it was in one.
  std::optional<std::string> findCrashedPattern(const Step &step,
                                                double seconds) const;
  /// Gives `ir` the text of `module`, unless it has one. IR that the two
  /// versions do not read alike is `unsupported`.
  std::optional<Failure> share(mlir::ModuleOp module, double seconds);
  /// The innermost named functions of the last crash, from its stack dump.
  const std::vector<std::string> &getFrames() const { return frames; }

  /// Whoever changes the module has to reset it.
  TheirIr ir;

private:
  /// The IR after a step; absent if it was not printed.
  using Outcome = Result<std::optional<std::string>>;

  std::string print(mlir::ModuleOp module, std::string &inOurSpelling);
  ToolCall makeCall(llvm::ArrayRef<Step> steps, std::string input,
                    const StepRequest &request) const;
  bool isReadAlike(llvm::StringRef theirs, llvm::StringRef ours,
                   mlir::MLIRContext &context) const;
  void runAhead(StepRequest request, mlir::ModuleOp module);
  Outcome explain(const Step &step, const ToolCall &call, const ToolRun &run);
  std::optional<Failure> read(mlir::OwningOpRef<mlir::ModuleOp> &module,
                              double seconds);

  const OptProgram &program;
  ToolCaller caller;
  /// Of the steps that have run, and have not been asked for yet.
  std::deque<Outcome> outcomes;
  /// What the last step started from.
  std::string lastInput;
  /// The program has ops that we do not know, so we could not read their custom
  /// syntax.
  std::optional<bool> wantsGeneric;
  /// Dumps of the IR would leave them out.
  bool hasResources = false;
  std::vector<std::string> frames;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_EXTERNALOPT_H
