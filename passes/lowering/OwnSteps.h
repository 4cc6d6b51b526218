// The lowering steps for which stock MLIR has no pass.

#ifndef TILEFUZZ_PASSES_LOWERING_OWNSTEPS_H
#define TILEFUZZ_PASSES_LOWERING_OWNSTEPS_H

#include "mlir/IR/BuiltinAttributes.h"

namespace tilefuzz {

/// Registers `tilefuzz-decompose`, which rewrites linalg.pack, linalg.unpack
/// and linalg.softmax as ops that bufferize and lower to loops.
void registerDecomposePass();

/// Registers `tilefuzz-drop-memory-spaces`, which moves the memrefs of named
/// memory spaces to the default one.
void registerDropMemorySpacesPass();

/// Registers `tilefuzz-prepare-vectors`, which turns contractions, and the
/// reductions that spell them, into outer products, and expands vector.scan.
void registerPrepareVectorsPass();

/// Whether `space` is something other than an LLVM address space's number.
inline bool isNamedSpace(mlir::Attribute space) {
  return space && !llvm::isa<mlir::IntegerAttr>(space);
}

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_LOWERING_OWNSTEPS_H
