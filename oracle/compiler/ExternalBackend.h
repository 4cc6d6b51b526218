// From the LLVM dialect to an object file, in the user's mlir-translate, opt
// and llc.

#ifndef TILEFUZZ_ORACLE_COMPILER_EXTERNALBACKEND_H
#define TILEFUZZ_ORACLE_COMPILER_EXTERNALBACKEND_H

#include "oracle/compiler/Backend.h"
#include "oracle/compiler/BackendPrograms.h"
#include "oracle/compiler/Optimizer.h"

namespace tilefuzz {

/// The cause of a failure whose message is a backend flag that `llc` lacks.
constexpr llvm::StringLiteral lackedFlagCause = "lacked-flag";

class ExternalBackend {
public:
  ExternalBackend(const BackendPrograms &programs, ToolCaller caller,
                  double seconds)
      : programs(programs), caller(std::move(caller)), seconds(seconds) {}

  /// Gives LLVM IR as text.
  Result<std::string> translate(std::string lowered);
  Result<std::string> optimize(std::string code, const MachineSettings &machine,
                               Bisection &bisection);
  /// The pass in which the last run of `opt` crashed, if it said.
  const std::string &getCrashedPass() const { return crashedPass; }
  Result<std::string> generateCode(std::string code,
                                   const MachineSettings &machine,
                                   CodeForm form = CodeForm::Object);
  /// The innermost named functions of the last crash.
  const std::vector<std::string> &getFrames() const { return frames; }

private:
  const BackendPrograms &programs;
  ToolCaller caller;
  double seconds;
  std::vector<std::string> frames;
  std::string crashedPass;
};

/// Lets `extend` add to `code`, and rename its functions. LLVM IR of another
/// version may not survive our parser and printer, so `extend` gets a module in
/// which the functions are empty, and the rest stays text.
Result<std::string>
extendCode(llvm::StringRef code,
           llvm::function_ref<std::optional<Failure>(llvm::Module &)> extend);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_EXTERNALBACKEND_H
