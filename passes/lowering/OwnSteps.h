// The lowering steps for which stock MLIR has no pass.

#ifndef TILEFUZZ_PASSES_LOWERING_OWNSTEPS_H
#define TILEFUZZ_PASSES_LOWERING_OWNSTEPS_H

namespace tilefuzz {

/// Registers `tilefuzz-decompose`, which rewrites linalg.pack, linalg.unpack
/// and linalg.softmax as ops that bufferize and lower to loops.
void registerDecomposePass();

/// Registers `tilefuzz-drop-memory-spaces`, which moves every memref to the
/// default memory space.
void registerDropMemorySpacesPass();

/// Registers `tilefuzz-prepare-vectors`, which turns contractions, and the
/// reductions that spell them, into outer products, and expands vector.scan.
void registerPrepareVectorsPass();

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_LOWERING_OWNSTEPS_H
