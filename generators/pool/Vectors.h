// What the two files of vector ops that touch no memory share.

#ifndef TILEFUZZ_GENERATORS_POOL_VECTORS_H
#define TILEFUZZ_GENERATORS_POOL_VECTORS_H

#include "generators/pool/Pool.h"

namespace tilefuzz::generators {

inline mlir::VectorType getVectorType(mlir::Value value) {
  return mlir::cast<mlir::VectorType>(value.getType());
}

/// The type without the dimensions that are `dropped`: a scalar if none is
/// left.
mlir::Type dropDims(mlir::VectorType type, llvm::ArrayRef<int64_t> dropped);

// The rows in VectorReductions.cpp.
void addOuterProduct(Pool &pool);
void addContraction(Pool &pool);
void addReduction(Pool &pool);
void addMultiReduction(Pool &pool);
void addScan(Pool &pool);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_POOL_VECTORS_H
