// One run of a program of the user's compiler.

#ifndef TILEFUZZ_ORACLE_COMPILER_TOOLCALL_H
#define TILEFUZZ_ORACLE_COMPILER_TOOLCALL_H

#include "oracle/data/Verdict.h"
#include "oracle/support/Child.h"

#include <cmath>
#include <functional>
#include <list>

namespace tilefuzz {

/// In a pipeline, stands for the file that holds the call's script.
constexpr llvm::StringLiteral scriptPlaceholder = "<script>";
/// A pass that prints the IR on standard error, after a line of `dumpHeading`.
/// A pipeline that has any starts with `firstDumpPass`.
constexpr llvm::StringLiteral firstDumpPass = "print-ir{label=tilefuzz-input}";
constexpr llvm::StringLiteral laterDumpPass = "print-ir{label=tilefuzz-output}";
constexpr llvm::StringLiteral firstDumpHeading =
    "// -----// IR Dump tilefuzz-input //----- //\n";
constexpr llvm::StringLiteral laterDumpHeading =
    "// -----// IR Dump tilefuzz-output //----- //\n";

/// Which other calls, with the same command, may share a process with a call.
enum class Batching { None, SamePasses, AnyPasses, Translation, Code };

struct ToolCall {
  std::vector<std::string> command;
  /// What it reads on standard input.
  std::string input;
  /// For an mlir-opt: as they stand inside `builtin.module(...)`.
  std::string passes;
  std::string script;
  Batching batching = Batching::None;
  double seconds = 10;
  /// The output is an mlir-opt's log of actions, right up to a crash.
  bool logsActions = false;
};

struct ToolRun {
  Ending ending;
  std::string output;
  std::string errors;
  /// Its CPU time, or its share of that of a batch.
  double seconds = 0;

  bool succeeded() const;
  /// It gave up in an orderly way.
  bool declined() const;
  /// What it said when it declined.
  std::string getComplaint() const;
  /// The timeout or the crash of a run that neither succeeded nor declined.
  /// `frames` gets the innermost named functions of a crash.
  Failure explainLoss(const ToolCall &call,
                      std::vector<std::string> &frames) const;
};

using ToolCaller = std::function<ToolRun(const ToolCall &)>;

/// Gives up at `deadline`, on the clock of `getWallSeconds`.
ToolRun runQuickly(const ToolCall &call, double deadline = HUGE_VAL);
/// Likewise, but after a crash it takes pains to name the functions.
ToolRun runAlone(const ToolCall &call, double deadline = HUGE_VAL);

/// Scripts go in files that have no name, so nothing is left behind.
class ScriptFiles {
public:
  /// The call's whole pipeline, which holds for as long as this lives.
  std::string getPipeline(const ToolCall &call);

private:
  std::list<llvm::raw_fd_ostream> files;
};

/// For what is asked only once.
inline ToolRun callDirectly(const ToolCall &call) { return runAlone(call); }

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_TOOLCALL_H
