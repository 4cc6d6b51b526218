// The plain lowering: stock passes that take IR at any level to the LLVM
// dialect.

#ifndef TILEFUZZ_LOWERING_H
#define TILEFUZZ_LOWERING_H

#include "mlir/IR/BuiltinOps.h"

#include <string>
#include <vector>

namespace tilefuzz {

enum class Target { Sme, Host };

/// The steps that lower `module` for `target`, in order. Each is one stock
/// pass as it would stand inside `builtin.module(...)`, so stock `mlir-opt`
/// can replay the list. Steps that `module` cannot need are left out. The few
/// ops that no stock pass lowers, such as linalg.pack, bring in a step whose
/// name starts with `tilefuzz-`.
///
/// Functions keep their names and the default calling convention: a tensor or
/// memref becomes the fields of a ranked descriptor, and no argument or result
/// is added or dropped. Nothing is deallocated that `module` does not free.
std::vector<std::string> getLoweringSteps(mlir::ModuleOp module, Target target);

/// Registers `tilefuzz-lower-to-sme`, which runs the steps for `Target::Sme`.
void registerLoweringPipeline();

} // namespace tilefuzz

#endif // TILEFUZZ_LOWERING_H
