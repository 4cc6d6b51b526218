// A linalg op on memrefs, or a `memref.copy`, seen as loops over operands, and
// the making of its tiles.

#ifndef TILEFUZZ_PASSES_COMMON_STRUCTUREDOP_H
#define TILEFUZZ_PASSES_COMMON_STRUCTUREDOP_H

#include "tilefuzz/Rewrite.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace tilefuzz {

struct StructuredOperand {
  mlir::Value memref;
  /// From the op's loops to the indices of `memref`.
  mlir::AffineMap map;
  unsigned operandNumber;
  bool isOutput;
  /// Whether the op uses the values that `memref` held before.
  bool isRead;
};

struct StructuredOp {
  mlir::Operation *op;
  /// Scalars are left out.
  llvm::SmallVector<StructuredOperand> operands;
  llvm::SmallVector<mlir::utils::IteratorType> iterators;

  unsigned getNumLoops() const { return iterators.size(); }
  bool isParallel(unsigned loop) const {
    return iterators[loop] == mlir::utils::IteratorType::parallel;
  }
  /// Whether a range of `loop` amounts to a subview of each operand. It does
  /// not where the loop is reversed, divided or taken modulo.
  bool canSlice(unsigned loop) const;
};

/// Declines unless `op` is structured and touches no memory but its operands,
/// of which subviews can be taken.
PlanOr<StructuredOp> describeStructuredOp(mlir::Operation *op);

/// Whether `operand` is an input of `op`, or an output that its body reads.
bool readsOperand(mlir::linalg::LinalgOp op, mlir::OpOperand &operand);

/// Whether `op` has `memref` as an output and writes each of its elements.
bool writesAllOf(mlir::Operation *op, mlir::Value memref);

/// Whether, in addition, `op` does not read what `memref` held.
bool overwrites(mlir::Operation *op, mlir::Value memref);

/// Whether `op` can run after `other`, which follows it, to the same effect.
/// A `memref.dealloc` is no obstacle, for it can be delayed: `needsDelay` says
/// whether it must be.
bool canMovePast(const StructuredOp &op, mlir::Operation *other,
                 bool mayAliasArgs);
bool needsDelay(mlir::Operation *other, const StructuredOp &op,
                bool mayAliasArgs);

/// A range of one loop. With null members, it is the whole loop.
struct LoopTile {
  mlir::OpFoldResult offset;
  mlir::OpFoldResult size;
};

/// Builds tiles of ops one after another in a block. They share equal views.
class TileBuilder {
public:
  explicit TileBuilder(mlir::OpBuilder &builder) : builder(builder) {}

  /// Creates the op that runs `tiles`, one for each loop, of `op`.
  mlir::linalg::LinalgOp createTile(const StructuredOp &op,
                                    llvm::ArrayRef<LoopTile> tiles);

private:
  mlir::OpFoldResult getSize(mlir::Value memref, unsigned dim);
  LoopTile sliceDimension(const StructuredOperand &operand, unsigned dim,
                          llvm::ArrayRef<LoopTile> tiles);
  mlir::Value sliceOperand(const StructuredOperand &operand,
                           llvm::ArrayRef<LoopTile> tiles);

  mlir::OpBuilder &builder;
  llvm::DenseMap<std::pair<mlir::Value, unsigned>, mlir::OpFoldResult> sizes;
  llvm::SmallVector<mlir::memref::SubViewOp> views;
};

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_COMMON_STRUCTUREDOP_H
