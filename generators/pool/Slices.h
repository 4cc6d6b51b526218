// What views of buffers and slices of tensors have in common.

#ifndef TILEFUZZ_GENERATORS_POOL_SLICES_H
#define TILEFUZZ_GENERATORS_POOL_SLICES_H

#include "generators/pool/Pool.h"

#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"

namespace tilefuzz::generators {

/// A part of an array, with static sizes.
struct Window {
  static Window choose(Pool &pool, llvm::ArrayRef<int64_t> whole);

  llvm::SmallVector<mlir::OpFoldResult> offsets, sizes, strides;
  /// It may lack some of the sizes that are 1.
  Shape shape;
};

/// A shape with one more dimension, and the groups that lead back from it.
std::pair<Shape, llvm::SmallVector<mlir::ReassociationIndices>>
chooseExpansion(Pool &pool, llvm::ArrayRef<int64_t> shape);
/// Groups that join two neighbours.
llvm::SmallVector<mlir::ReassociationIndices> chooseCollapse(Pool &pool,
                                                             int64_t rank);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_POOL_SLICES_H
