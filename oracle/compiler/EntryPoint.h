// Gives every kernel the one signature that the guest calls.

#ifndef TILEFUZZ_ORACLE_COMPILER_ENTRYPOINT_H
#define TILEFUZZ_ORACLE_COMPILER_ENTRYPOINT_H

#include "oracle/data/Verdict.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/IR/Module.h"

namespace tilefuzz {

constexpr llvm::StringLiteral entryPointName = "tilefuzz.entry";

/// Adds `void tilefuzz.entry(const i64 *arguments, i64 *results)`, which calls
/// `kernel`. Each scalar, element of a vector and field of a descriptor has one
/// 8-byte slot. Each row of a scalable vector has a pointer to its lanes; for a
/// result, that follows the arguments. Fails unless `kernel` is what
/// `signature` lowers to.
std::optional<Failure> addEntryPoint(llvm::Module &module,
                                     llvm::StringRef kernel,
                                     mlir::FunctionType signature);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_ENTRYPOINT_H
