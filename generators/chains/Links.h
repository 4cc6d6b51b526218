// The ops of which chains are made. Each is a row of the table in Chains.cpp.

#ifndef TILEFUZZ_GENERATORS_CHAINS_LINKS_H
#define TILEFUZZ_GENERATORS_CHAINS_LINKS_H

#include "generators/chains/Chain.h"

namespace tilefuzz::generators {

// Reductions.cpp
Shaped appendMatmul(Chain &chain);
Shaped appendBatchMatmul(Chain &chain);
Shaped appendMatvec(Chain &chain);
Shaped appendReduce(Chain &chain);

// Elementwise.cpp
Shaped appendNamedUnary(Chain &chain);
Shaped appendNamedBinary(Chain &chain);
Shaped appendMappedDifference(Chain &chain);
Shaped appendMap(Chain &chain);
Shaped appendBias(Chain &chain);
Shaped appendMirroredUse(Chain &chain);
Shaped appendCast(Chain &chain);
Shaped appendTranspose(Chain &chain);
Shaped appendBroadcast(Chain &chain);
Shaped appendGeneric(Chain &chain);

// Memory.cpp
Shaped appendFill(Chain &chain);
Shaped appendSlice(Chain &chain);
Shaped appendCopy(Chain &chain);
Shaped appendElementMove(Chain &chain);

// Hazards.cpp
Shaped appendWriteAfterRead(Chain &chain);
Shaped appendWriteAfterWrite(Chain &chain);
Shaped appendChangedInput(Chain &chain);

// Bodies.cpp
Shaped appendRichGeneric(Chain &chain);
Shaped appendPlainReduction(Chain &chain);
Shaped appendIota(Chain &chain);

// Maps.cpp
Shaped appendMappedGeneric(Chain &chain);

// NamedOps.cpp
Shaped appendConvolution(Chain &chain);
Shaped appendRareContraction(Chain &chain);

// NearNamedOps.cpp
Shaped appendNearMatmul(Chain &chain);
Shaped appendNearElementwise(Chain &chain);

// Integers.cpp
Shaped appendQuotient(Chain &chain);
Shaped appendCastingCopy(Chain &chain);
Shaped appendComparison(Chain &chain);

// Shapes.cpp
Shaped appendPad(Chain &chain);
Shaped appendPacking(Chain &chain);
Shaped appendReshapes(Chain &chain);
Shaped appendConcatenation(Chain &chain);
Shaped appendShapeCast(Chain &chain);
Shaped appendConstant(Chain &chain);
Shaped appendExtractions(Chain &chain);
Shaped appendInsertions(Chain &chain);

// Vectors.cpp
Shaped appendTransfers(Chain &chain);

/// Some of the loops, each left out `percent` times in a hundred, in any order.
Indexing chooseIndexing(Choices &choices, unsigned loopCount, unsigned percent);
/// One more dimension for an array of `dims`.
Dim chooseExtraDim(Program &program, llvm::ArrayRef<Dim> dims);
/// Random loops, inputs and maps, without an init array. Every loop indexes an
/// operand, which gives its size.
Computation planGeneric(Chain &chain);
/// Gives `computation` its init arrays and a body with the case's features.
Shaped completeGeneric(Chain &chain, Computation computation);
/// A generic op that sums the products of two inputs, or nearly does.
Shaped buildNearContraction(Program &program, const Computation &computation);

/// Two factors to be multiplied, and the sum of `count` such products.
struct Factors {
  Shaped first;
  /// What the second factor must stay within.
  Bound secondLimit;
};
/// Narrows `first` as far as is needed to keep such a sum exact in `sumType`.
Factors fitFactors(Chain &chain, const Shaped &first, mlir::Type sumType,
                   int64_t count);

/// A sum of products, of which one factor is known.
struct Contraction {
  Shaped known;
  /// Of the two inputs and the init. `known` lacks at most one loop.
  llvm::SmallVector<Indexing, 3> indexings;
  /// Which input `known` is.
  unsigned position = 0;
  /// How many times over the products must fit into the sum.
  int64_t headroom = 1;
  /// Null leaves it to chance.
  mlir::Type sumType;
};
/// Chooses the missing loop and supplies the other operands.
Computation planContraction(Chain &chain, const Contraction &contraction);
/// A matmul or a batch_matmul, by the rank of `known`, with any transposes.
Computation planMatmul(Chain &chain, const Shaped &known, int64_t headroom = 1);

/// Whether the current array is a square matrix.
bool offersSquare(const Chain &chain);
/// Appends one op of any kind.
void extendChain(Chain &chain);
/// The `chains` generator.
void buildChain(Program &program);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_CHAINS_LINKS_H
