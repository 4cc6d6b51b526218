// Describes each op with what a pass might have to check before rewriting it.

#ifndef TILEFUZZ_FUZZ_GUIDANCE_SITUATIONS_H
#define TILEFUZZ_FUZZ_GUIDANCE_SITUATIONS_H

#include "mlir/IR/BuiltinOps.h"

#include <set>

namespace tilefuzz {

/// Each hash stands for an op's name with one fact: a type, the kind of a size,
/// an attribute, a producer, a neighbour, or how many users a value has. There
/// are only so many of them, and they are the same in every process.
std::multiset<uint64_t> findSituations(mlir::ModuleOp module);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_GUIDANCE_SITUATIONS_H
