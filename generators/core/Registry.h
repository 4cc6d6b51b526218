// For code that tries any op of a dialect, and asks its verifier.

#ifndef TILEFUZZ_GENERATORS_CORE_REGISTRY_H
#define TILEFUZZ_GENERATORS_CORE_REGISTRY_H

#include "mlir/IR/Operation.h"

namespace tilefuzz {

/// In the order of their names. The context's own function for this misses some
/// dialects in LLVM 22.
inline llvm::SmallVector<mlir::RegisteredOperationName>
getOpsOfDialect(mlir::Dialect *dialect) {
  llvm::SmallVector<mlir::RegisteredOperationName> names;
  for (mlir::RegisteredOperationName name :
       dialect->getContext()->getRegisteredOperations())
    if (&name.getDialect() == dialect)
      names.push_back(name);
  std::ranges::sort(names, {}, &mlir::OperationName::getStringRef);
  return names;
}

/// Verifies `op` alone.
inline bool isValid(mlir::Operation *op) {
  return succeeded(op->getName().verifyInvariants(op)) &&
         succeeded(op->getName().verifyRegionInvariants(op));
}

} // namespace tilefuzz

#endif // TILEFUZZ_GENERATORS_CORE_REGISTRY_H
