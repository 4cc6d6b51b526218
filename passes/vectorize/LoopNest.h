// Builds loops over a linalg op's iteration space, and accesses within them,
// alike for memrefs and tensors.

#ifndef TILEFUZZ_PASSES_VECTORIZE_LOOPNEST_H
#define TILEFUZZ_PASSES_VECTORIZE_LOOPNEST_H

#include "tilefuzz/Vectorize.h"

namespace tilefuzz {

/// A memref or the latest value of a tensor, and how the loops index it.
struct Access {
  mlir::Value value;
  mlir::AffineMap map;
};

class LoopNest {
public:
  LoopNest(mlir::OpBuilder &builder, mlir::linalg::LinalgOp op, bool scalable);

  /// Emits a loop that steps by `step`. The tensors among `written` are carried
  /// through it, and are its results afterwards.
  void emitLoop(unsigned loop, mlir::Value step,
                llvm::MutableArrayRef<Access> written,
                llvm::function_ref<void()> body);
  /// Emits loops that step by one, outermost first.
  void emitLoops(llvm::ArrayRef<unsigned> loops,
                 llvm::MutableArrayRef<Access> written,
                 llvm::function_ref<void()> body);

  Access getAccess(mlir::OpOperand *operand);
  mlir::Value load(const Access &from);
  void store(mlir::Value scalar, Access &to);
  /// Reads a vector of the shape of `mask`. Its other lanes are zero.
  mlir::Value read(const Access &from, mlir::Value mask);
  void write(mlir::Value vector, Access &to, mlir::Value mask);

  /// Constants stand before the nest, so each serves all of it.
  mlir::Value getConstant(mlir::TypedAttr value);
  mlir::Value getIndex(int64_t value);
  mlir::Value getSize(unsigned loop);
  /// The real length of a vector of at least `lanes` elements.
  mlir::Value emitLength(unsigned lanes);
  /// The number of steps that `loop` has left, this one included.
  mlir::Value emitRemaining(unsigned loop);
  mlir::Value emitMask(llvm::ArrayRef<int64_t> shape, mlir::ValueRange sizes);
  mlir::VectorType getVectorType(llvm::ArrayRef<int64_t> shape,
                                 mlir::Type element) const;
  /// Copies the scalar op `scalar`, to work on the vectors `operands`.
  mlir::Value emitVectorForm(mlir::Operation *scalar,
                             mlir::ValueRange operands);

  mlir::OpBuilder &builder;
  mlir::linalg::LinalgOp op;
  const mlir::Location loc;
  const bool scalable;
  /// Each loop's size, and its position in the innermost loop emitted for it.
  llvm::SmallVector<mlir::OpFoldResult> sizes;
  llvm::SmallVector<mlir::Value> positions;
  llvm::SmallVector<Access> outputs;
  VectorizationResult result;

private:
  mlir::OpFoldResult emitSize(unsigned loop);
  llvm::SmallVector<mlir::Value> emitIndices(const Access &access);

  llvm::DenseMap<mlir::Attribute, mlir::Value> constants;
  mlir::Operation *lastConstant = nullptr;
};

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_VECTORIZE_LOOPNEST_H
