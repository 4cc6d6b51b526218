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

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_TRANSFORMSCRIPT_H
