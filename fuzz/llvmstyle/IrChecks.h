// FileCheck lines that tell wrong IR from right IR.

#ifndef TILEFUZZ_FUZZ_LLVMSTYLE_IRCHECKS_H
#define TILEFUZZ_FUZZ_LLVMSTYLE_IRCHECKS_H

#include "mlir/IR/BuiltinOps.h"

namespace tilefuzz {

struct IrChecks {
  /// Each starts with its prefix: "CHECK-NOT: return %[[ARG0]]".
  std::vector<std::string> lines;
  /// They hold maps, which mlir-opt must print in place.
  bool needsLocalScope = false;
};

/// Checks that `before` passes and `after` fails, where the difference between
/// them leaves no doubt about what is wrong. That is so if one op is new, or if
/// ops have only been moved or dropped.
std::optional<IrChecks> findIrChecks(mlir::ModuleOp before,
                                     mlir::ModuleOp after,
                                     llvm::StringRef entry);

/// The line that finds the function `entry` of `program`, in any dialect.
std::string getLabelCheck(mlir::ModuleOp program, llvm::StringRef entry);

/// Lines with the prefix WRONG that match exactly `code`. They are for a fault
/// that no one line shows, and for `not FileCheck`.
std::vector<std::string> describeWrongCode(llvm::StringRef code);

/// `text` as a pattern that matches itself.
std::string escapeForFileCheck(llvm::StringRef text);

/// Without a line for each alias.
std::string printLocally(mlir::Operation *op);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LLVMSTYLE_IRCHECKS_H
