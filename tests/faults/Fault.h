// Planted faults: passes that are wrong on purpose, in a plugin for tests.

#ifndef TILEFUZZ_TESTS_FAULTS_FAULT_H
#define TILEFUZZ_TESTS_FAULTS_FAULT_H

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tilefuzz {

/// Constructing one, at namespace scope, adds the function pass
/// `fault-NAME`. The pass has every dialect of a generated case loaded.
struct Fault {
  Fault(llvm::StringRef name, llvm::StringRef description,
        std::function<void(mlir::func::FuncOp)> run);
};

} // namespace tilefuzz

#endif // TILEFUZZ_TESTS_FAULTS_FAULT_H
