// The user's mlir-opt, which may be of another version, and what it can do.

#ifndef TILEFUZZ_ORACLE_COMPILER_OPTPROGRAM_H
#define TILEFUZZ_ORACLE_COMPILER_OPTPROGRAM_H

#include "oracle/case/Case.h"
#include "oracle/compiler/ToolCall.h"

#include <set>

namespace tilefuzz {

/// The causes of an `unsupported` for which the user's mlir-opt lacks an op or
/// an attribute, and a pass, an option or a transform op.
constexpr llvm::StringLiteral lackedOpCause = "lacked-op";
constexpr llvm::StringLiteral lackedStepCause = "lacked-step";
/// Likewise where the compiler or the machine lacks what the target needs.
constexpr llvm::StringLiteral lackedFeatureCause = "lacked-feature";
inline bool isLacked(llvm::StringRef cause) {
  return cause == lackedOpCause || cause == lackedStepCause ||
         cause == lackedFeatureCause;
}
/// The message of such a case, as it would be for any other with that lack.
std::string describeLack(llvm::StringRef message);

/// How an mlir-opt aborts on a pass that is not nested where it runs.
constexpr llvm::StringLiteral nestingComplaint = "LLVM ERROR: Can't add pass";

struct OptProgram {
  /// Empty for none.
  std::string path;
  /// Given to it in every run: the plugins to load.
  std::vector<std::string> flags;
  /// It can print the IR between two passes.
  bool dumps = false;
  Batching batching = Batching::None;
  /// It is of our own version, so it reads a program as we do.
  bool isOurVersion = false;
  /// The names of the older forms that it needs.
  std::set<std::string> olderForms;

  /// Runs `step` alone, with no dumps.
  ToolCall makeCall(const Step &step, std::string input, double seconds) const;
  /// The same for one pass, given as a flag and not in a pipeline.
  ToolCall makeFlagCall(const Step &step, std::string input,
                        double seconds) const;
  /// Its complaint if it does not know `step` or its options. A crash or a hang
  /// is a finding, and not a complaint.
  std::optional<std::string> findComplaint(const Step &step, double seconds,
                                           const ToolCaller &call) const;
  /// With locations. Nothing if it cannot read `source`.
  std::optional<std::string> convertToGeneric(llvm::StringRef source,
                                              double seconds) const;
  /// Some registered pipelines rely on the nesting that only flags are given.
  bool takesOnlyAsFlag(const Step &step, double seconds,
                       const ToolCaller &call) const;
};

/// Finds out what `program` can do. Fails if it is no mlir-opt.
llvm::Error probe(OptProgram &program, double seconds);

/// `step` as it stands in a call's pipeline.
std::string getPasses(const Step &step);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_OPTPROGRAM_H
