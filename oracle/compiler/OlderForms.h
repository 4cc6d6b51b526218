// Says in the terms of an older MLIR what LLVM 22 says in its own, and back.

#ifndef TILEFUZZ_ORACLE_COMPILER_OLDERFORMS_H
#define TILEFUZZ_ORACLE_COMPILER_OLDERFORMS_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <set>

namespace tilefuzz {

/// Replaces each match of a regular expression, within a line.
struct Respelling {
  /// Every line that matches has this, and few others do.
  llvm::StringRef word;
  llvm::StringRef pattern;
  llvm::StringRef replacement;
};

struct OlderForm {
  llvm::StringRef name;
  /// A program that does not give this back as it got it needs the form. One
  /// without a sample goes with any other.
  llvm::StringRef sample;
  /// Whether `op` has to become a `linalg.generic`.
  bool (*needsGeneralizing)(mlir::Operation *op) = nullptr;
  std::vector<Respelling> toOlder;
  std::vector<Respelling> fromOlder;
  /// Mends an op that parses, and is no longer valid.
  void (*upgrade)(mlir::Operation *op) = nullptr;
};

llvm::ArrayRef<OlderForm> getOlderForms();

/// Each of these applies the forms that have the given `names`. This one gives
/// null if none applies.
mlir::OwningOpRef<mlir::ModuleOp>
rewriteForOlder(mlir::ModuleOp module, const std::set<std::string> &names);
void rewriteFromOlder(mlir::ModuleOp module,
                      const std::set<std::string> &names);
std::string respellForOlder(llvm::StringRef text,
                            const std::set<std::string> &names);
std::string respellFromOlder(llvm::StringRef text,
                             const std::set<std::string> &names);

/// A step of the lowering without those of its last options that the compiler
/// lacks. Empty if it lacks the pass.
std::string
dropLackedOptions(llvm::StringRef step,
                  llvm::function_ref<bool(llvm::StringRef step)> isLacked);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_OLDERFORMS_H
