// Turns a linalg op into loops over masked vectors. A matmul becomes
//
//   scf.for %i = 0 to M step 4 * vscale
//     scf.for %j = 0 to N step 4 * vscale
//       scf.for %k = 0 to K step 1
//         %old = vector.transfer_read %c[%i, %j], %mask : vector<[4]x[4]xf32>
//         %x = vector.transfer_read %packedA[%k, %i], %rows : vector<[4]xf32>
//         %y = vector.transfer_read %b[%k, %j], %columns : vector<[4]xf32>
//         %new = vector.mask %mask { vector.outerproduct %x, %y, %old }
//         vector.transfer_write %new, %c[%i, %j], %mask
//
// and other ops become the same kind of nest over 1-D vectors.

#ifndef TILEFUZZ_VECTORIZE_H
#define TILEFUZZ_VECTORIZE_H

#include "tilefuzz/Rewrite.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

#include <variant>

namespace tilefuzz {

struct VectorizationOptions {
  /// The accumulator's height and width, in ZA tiles: 1, 2 or 4.
  unsigned tileRows = 1;
  unsigned tileColumns = 1;
  /// Without it, vectors have the size that they have at 128 bits.
  bool scalable = true;
  bool mayAliasArgs = false;
};

/// A contraction, as outer products.
struct OuterProductForm {
  /// One side of the product.
  struct Factor {
    mlir::OpOperand *input = nullptr;
    /// The op that converts the input to the accumulator's type, if any.
    mlir::Operation *conversion = nullptr;
    /// The loop that runs along the vector, and the vector's least length.
    unsigned loop = 0;
    unsigned lanes = 0;
    /// Whether the input is first copied, to be contiguous along `loop`.
    bool packed = false;
  };
  Factor rows, columns;
  /// How many steps of the innermost reduction one instruction takes.
  unsigned ways = 1;
};

/// An op whose body runs on 1-D vectors.
struct LaneForm {
  /// The loop that runs along the vector, and the vector's least length.
  unsigned loop = 0;
  unsigned lanes = 0;
  /// Where `loop` is a reduction, the op that combines its values.
  mlir::Operation *combiner = nullptr;
};

struct VectorizationPlan {
  mlir::linalg::LinalgOp op;
  std::variant<OuterProductForm, LaneForm> form;
  bool scalable = true;
};

struct VectorizationResult {
  /// The loops that compute the op, outermost first.
  llvm::SmallVector<mlir::scf::ForOp> loops;
  /// The buffers of packed inputs, which are freed after the loops.
  llvm::SmallVector<mlir::memref::AllocOp, 2> buffers;
};

/// Chooses outer products where SME has them, and otherwise 1-D vectors.
PlanOr<VectorizationPlan>
planVectorization(mlir::linalg::LinalgOp op,
                  const VectorizationOptions &options = {});

/// Replaces the plan's op.
VectorizationResult applyVectorization(mlir::RewriterBase &rewriter,
                                       const VectorizationPlan &plan);

} // namespace tilefuzz

#endif // TILEFUZZ_VECTORIZE_H
