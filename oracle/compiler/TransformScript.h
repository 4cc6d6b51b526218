// Transform scripts: running one, and cutting one short to find the op at
// fault.

#ifndef TILEFUZZ_ORACLE_COMPILER_TRANSFORMSCRIPT_H
#define TILEFUZZ_ORACLE_COMPILER_TRANSFORMSCRIPT_H

#include "oracle/case/Case.h"

namespace tilefuzz {

/// Errors go to the context's handlers.
mlir::LogicalResult runScript(llvm::StringRef script, mlir::ModuleOp payload);

struct ScriptPrefix {
  /// The full name of the prefix's last op.
  std::string lastOp;
  Step step;
};

/// The script up to and including each op that may change the payload, with the
/// sequences that it includes written out. Empty if it cannot be parsed.
std::vector<ScriptPrefix> getPrefixes(llvm::StringRef script,
                                      mlir::MLIRContext &context);

/// How the attributes that stand for handles begin.
constexpr llvm::StringLiteral handleMark = "handle_";

/// A script, taken apart at one of its ops.
struct ScriptHalves {
  /// The ops before that op. They end by marking the payload of the handles
  /// that are needed later.
  Step head;
  /// That op and those after it, which find their payload by the marks.
  Step tail;
  /// The tail, up to and including that op.
  Step op;
};

/// Splits `script` at the last op of its prefix number `prefix`. The marks have
/// `tag` in their names. Fails if a value other than an op handle is needed on
/// both sides.
std::optional<ScriptHalves> splitScript(llvm::StringRef script, size_t prefix,
                                        llvm::StringRef tag,
                                        mlir::MLIRContext &context);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_TRANSFORMSCRIPT_H
