// The two forms of vector code: when each applies, and how it is emitted.

#ifndef TILEFUZZ_PASSES_VECTORIZE_FORMS_H
#define TILEFUZZ_PASSES_VECTORIZE_FORMS_H

#include "passes/vectorize/LoopNest.h"
#include "tilefuzz/Vectorize.h"

namespace tilefuzz {

/// The least vector length of SVE and SME.
constexpr unsigned granuleBits = 128;

PlanOr<OuterProductForm>
matchOuterProducts(mlir::linalg::LinalgOp op,
                   const VectorizationOptions &options);
void emitOuterProducts(LoopNest &nest, const OuterProductForm &form);

PlanOr<LaneForm> matchLanes(mlir::linalg::LinalgOp op);
void emitLanes(LoopNest &nest, const LaneForm &form);

/// Whether SVE loads and stores vectors of `type`.
bool isVectorElement(mlir::Type type);

/// `wanted`, or fewer lanes where a masked transfer of that many elements of
/// `type` would not compile.
unsigned limitLanes(unsigned wanted, mlir::Type type, bool scalable);

/// Whether the scalar `op` has a vector form that is legal in streaming mode.
bool hasVectorForm(mlir::Operation *op);

/// Whether `op` is undefined on some values of its second operand.
bool isIntegerDivision(mlir::Operation *op);

/// Whether successive steps of `loop` reach adjacent elements of `operand`.
bool isContiguousAlong(mlir::linalg::LinalgOp op, mlir::OpOperand *operand,
                       unsigned loop);

/// The loops that index the outputs, in the outputs' order.
llvm::SmallVector<unsigned> getOutputLoops(mlir::linalg::LinalgOp op);

/// The other loops, in their own order, whatever their iterator types say.
llvm::SmallVector<unsigned> getReductionLoops(mlir::linalg::LinalgOp op);

/// The loops of a projected permutation, in its order.
llvm::SmallVector<unsigned> getLoops(mlir::AffineMap map);

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_VECTORIZE_FORMS_H
