// The tilefuzz passes: their options, constructors and registration.

#ifndef TILEFUZZ_PASSES_H
#define TILEFUZZ_PASSES_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/Pass.h"

namespace tilefuzz {

#define GEN_PASS_DECL
#include "tilefuzz/Passes.h.inc"

/// Registers every pass, and the `tilefuzz-lower-to-sme` pipeline.
void registerPasses();

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_H
