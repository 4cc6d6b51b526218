// Builds vector transfers, on tensors or on buffers alike.

#ifndef TILEFUZZ_GENERATORS_PROGRAM_TRANSFERS_H
#define TILEFUZZ_GENERATORS_PROGRAM_TRANSFERS_H

#include "generators/program/Program.h"

namespace tilefuzz::generators {

/// Where a vector lies in the innermost dimensions of an array.
struct Transfer {
  llvm::SmallVector<mlir::Value> indices;
  /// Null if every lane takes part.
  mlir::Value mask;
  /// The mask is given by a `vector.mask`, and not as an operand.
  bool masksRegion = false;
  /// Whether all lanes that take part are promised to lie within the array.
  bool inBounds = true;
  /// For a vector that lies in other dimensions, or in another order.
  mlir::AffineMap permutation = {};
};

/// Enables the first `counts` lanes of each dimension of `type`.
mlir::Value createMask(Program &program, mlir::VectorType type,
                       llvm::ArrayRef<mlir::OpFoldResult> counts);

/// `lanes` times vscale.
mlir::Value scaleLanes(Program &program, int64_t lanes);

Scalar broadcast(Program &program, Scalar scalar, mlir::VectorType type);

Scalar readVector(Program &program, const Shaped &array, mlir::VectorType type,
                  const Transfer &transfer, int64_t padding = 0);
Shaped writeVector(Program &program, Scalar vector, const Shaped &array,
                   const Transfer &transfer);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_PROGRAM_TRANSFERS_H
