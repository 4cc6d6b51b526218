// The second stage of a signature: what survives reduction.

#ifndef TILEFUZZ_FUZZ_IDENTITY_SIGNATURE_H
#define TILEFUZZ_FUZZ_IDENTITY_SIGNATURE_H

#include "oracle/judge/Judgement.h"

namespace tilefuzz {

using Traits = std::set<std::string>;

/// What is notable in the program of a failing case, free of shapes and seeds:
/// ops, kinds of indexing map, masks, strides. Reduction only takes traits
/// away. Empty where the bucket alone tells one defect from another.
Traits getTraits(const Case &theCase, const Judgement &finding);

/// The trait that `op` is by itself, such as "mul" or "tensor.pad". Empty for
/// an op that any program may have.
llvm::StringRef getOpClass(mlir::Operation *op);

/// Whether `tensor` is a slice, or what was computed into one.
bool isInSlice(mlir::Value tensor);

/// The whole signature, from a bucket and the traits of a reduced case.
std::string completeSignature(llvm::StringRef bucket, const Traits &traits);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_SIGNATURE_H
