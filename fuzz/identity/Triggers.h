// Triggers: conditions on one op, written as words.

#ifndef TILEFUZZ_FUZZ_IDENTITY_TRIGGERS_H
#define TILEFUZZ_FUZZ_IDENTITY_TRIGGERS_H

#include "mlir/IR/BuiltinOps.h"

namespace tilefuzz {

/// A trigger is a list of words, all of which hold for one op. `a|b` holds if
/// either does, and `!a` if `a` does not. docs/known-issues.md has the words.
bool hasTrigger(mlir::Operation *op, llvm::StringRef trigger);
/// The ops in the functions of `program` that have `trigger`.
std::vector<mlir::Operation *> findTriggers(mlir::ModuleOp program,
                                            llvm::StringRef trigger);
/// A word of `trigger` that means nothing, if there is one.
std::optional<std::string> findUnknownFact(llvm::StringRef trigger);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_TRIGGERS_H
