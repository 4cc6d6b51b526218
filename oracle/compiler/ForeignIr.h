// IR as text, to and from a compiler that may have other ops than LLVM 22.

#ifndef TILEFUZZ_ORACLE_COMPILER_FOREIGNIR_H
#define TILEFUZZ_ORACLE_COMPILER_FOREIGNIR_H

#include "oracle/data/Verdict.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <set>

namespace tilefuzz {

bool hasUnregisteredOps(mlir::Operation *root);

/// In custom syntax, because an older parser silently drops what it does not
/// know of the generic one.
std::string printForOthers(mlir::ModuleOp module);

/// Fails unless LLVM 22 finds all of it valid.
Result<mlir::OwningOpRef<mlir::ModuleOp>>
parseFromOthers(llvm::StringRef text, const std::set<std::string> &olderForms,
                mlir::MLIRContext &context);

/// Reads generic syntax without verifying it, and keeps the ops that a dialect
/// of ours lacks as unregistered ones. Null if even that fails.
mlir::OwningOpRef<mlir::ModuleOp> parseForeignIr(llvm::StringRef text,
                                                 mlir::MLIRContext &context);

/// The name of a pattern, the same whichever compiler built it, from the text
/// that follows "pattern: " where an action is printed.
std::string cleanPatternName(llvm::StringRef text);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_FOREIGNIR_H
