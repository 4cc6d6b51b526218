// Planted faults: passes that are wrong on purpose, in a plugin for tests.

#ifndef TILEFUZZ_TESTS_FAULTS_FAULT_H
#define TILEFUZZ_TESTS_FAULTS_FAULT_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace tilefuzz {

/// Constructing one, at namespace scope, adds the pass `fault-NAME` on `OpT`.
/// The pass has every dialect of a generated case loaded.
template <typename OpT>
struct FaultOn {
  FaultOn(llvm::StringRef name, llvm::StringRef description,
          std::function<void(OpT)> run);
};
using Fault = FaultOn<mlir::func::FuncOp>;
using ModuleFault = FaultOn<mlir::ModuleOp>;

} // namespace tilefuzz

#endif // TILEFUZZ_TESTS_FAULTS_FAULT_H
