// The one lowering step that stock MLIR has as functions but not as a pass.

#ifndef TILEFUZZ_PASSES_LOWERING_DECOMPOSE_H
#define TILEFUZZ_PASSES_LOWERING_DECOMPOSE_H

namespace tilefuzz {

/// Registers `tilefuzz-decompose`, which rewrites linalg.pack, linalg.unpack
/// and linalg.softmax as ops that bufferize and lower to loops.
void registerDecomposePass();

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_LOWERING_DECOMPOSE_H
