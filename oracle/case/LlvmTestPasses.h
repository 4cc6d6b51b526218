// The passes, transform ops and dialect that LLVM has for its own tests.

#ifndef TILEFUZZ_ORACLE_CASE_LLVMTESTPASSES_H
#define TILEFUZZ_ORACLE_CASE_LLVMTESTPASSES_H

#include "mlir/IR/DialectRegistry.h"

namespace tilefuzz {

/// Registers those that work on structured code. Does nothing if LLVM was
/// built without them.
void registerLlvmTestPasses(mlir::DialectRegistry &registry);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_CASE_LLVMTESTPASSES_H
