// Cuts the program of one case out of a module of many functions.

#ifndef TILEFUZZ_ORACLE_IMPORT_PROGRAMS_H
#define TILEFUZZ_ORACLE_IMPORT_PROGRAMS_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace tilefuzz {

/// The functions with a body in `module` and in the modules nested in it, in
/// the order of the file.
std::vector<mlir::func::FuncOp> findFunctions(mlir::ModuleOp module);

/// A copy of the module around `entry` that holds only `entry`, the `others`
/// that stand beside it, and the symbols that they use. `entry` is made public,
/// so that no pass removes it.
mlir::OwningOpRef<mlir::ModuleOp>
extractProgram(mlir::Operation *entry,
               llvm::ArrayRef<mlir::func::FuncOp> others,
               mlir::SymbolTableCollection &symbols);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_IMPORT_PROGRAMS_H
