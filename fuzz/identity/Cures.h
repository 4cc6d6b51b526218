// Cures: small edits of a program that take the trigger of a defect away.

#ifndef TILEFUZZ_FUZZ_IDENTITY_CURES_H
#define TILEFUZZ_FUZZ_IDENTITY_CURES_H

#include "mlir/IR/BuiltinOps.h"

namespace tilefuzz {

/// An edit, and the ops that get it.
struct Treatment {
  std::string trigger;
  /// The names of one or more cures, separated by spaces.
  std::string cure;
};

/// Says whether that changed `program`. The program need not keep its meaning,
/// and may be left invalid or undefined.
bool applyTreatment(mlir::ModuleOp program, const Treatment &treatment);

/// The treatments that are tried on a defect that no list has, the most telling
/// first. Each has its trigger in `program`.
std::vector<Treatment> findTreatments(mlir::ModuleOp program);

/// A word of `cure` that names no cure, if there is one.
std::optional<std::string> findUnknownCure(llvm::StringRef cure);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_CURES_H
