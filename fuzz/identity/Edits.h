// The edits behind the cures. Each is given a rewriter that inserts just before
// its op, or before the `vector.mask` around it, and fails if it does not
// apply. They run outside the sandbox, so they must not fold.

#ifndef TILEFUZZ_FUZZ_IDENTITY_EDITS_H
#define TILEFUZZ_FUZZ_IDENTITY_EDITS_H

#include "fuzz/identity/OpQueries.h"
#include "fuzz/identity/Triggers.h"

namespace tilefuzz::edits {

using mlir::Operation;
using mlir::RewriterBase;

/// The dynamic sizes of a tensor or a buffer.
llvm::SmallVector<mlir::Value> getDynamicSizes(mlir::OpBuilder &builder,
                                               mlir::Value shaped);
mlir::Value getSize(mlir::OpBuilder &builder, mlir::Value shaped, int64_t dim);
/// A scalar, or a splat of a static shape. Null for any other type.
mlir::Value makeOne(mlir::OpBuilder &builder, mlir::Location location,
                    mlir::Type type);

// StructuredEdits.cpp
bool zeroMapResults(RewriterBase &rewriter, Operation *op, MapKind kind);
bool dropBroadcasts(RewriterBase &rewriter, Operation *op);
bool transposeOperands(RewriterBase &rewriter, Operation *op);
bool castToKnownShapes(RewriterBase &rewriter, Operation *op);
bool generalize(RewriterBase &rewriter, Operation *op);
bool ignoreInit(RewriterBase &rewriter, Operation *op);
bool zeroIndices(RewriterBase &rewriter, Operation *op);
bool replaceArithmetic(RewriterBase &rewriter, Operation *op);
bool runInOrder(RewriterBase &rewriter, Operation *op);
bool dropSigns(RewriterBase &rewriter, Operation *op);
bool copyInstead(RewriterBase &rewriter, Operation *op);

// VectorEdits.cpp
bool takeOutOfMask(RewriterBase &rewriter, Operation *op);
bool dropMask(RewriterBase &rewriter, Operation *op);
bool selectPadding(RewriterBase &rewriter, Operation *op);
bool maskBounds(RewriterBase &rewriter, Operation *op);
bool useIdentityMap(RewriterBase &rewriter, Operation *op);
bool scalarizeAccess(RewriterBase &rewriter, Operation *op);
bool passVectorsInMemory(RewriterBase &rewriter, Operation *op);

// DataEdits.cpp
bool removeOp(RewriterBase &rewriter, Operation *op);
bool keepFrame(RewriterBase &rewriter, Operation *op);
bool hideOperands(RewriterBase &rewriter, Operation *op);
bool useUnitStrides(RewriterBase &rewriter, Operation *op);
bool keepRank(RewriterBase &rewriter, Operation *op);
bool copyInit(RewriterBase &rewriter, Operation *op);
bool copySource(RewriterBase &rewriter, Operation *op);
bool copyInEachTrip(RewriterBase &rewriter, Operation *op);
bool copyOperands(RewriterBase &rewriter, Operation *op);
bool cloneForLaterUses(RewriterBase &rewriter, Operation *op);
bool useLinalgCopy(RewriterBase &rewriter, Operation *op);
bool chooseFirst(RewriterBase &rewriter, Operation *op);
bool forbidInlining(RewriterBase &rewriter, Operation *op);
bool useStaticMetadata(RewriterBase &rewriter, Operation *op);

// LoopEdits.cpp
bool orderBounds(RewriterBase &rewriter, Operation *op);
bool guardLoop(RewriterBase &rewriter, Operation *op);
bool useUnitSteps(RewriterBase &rewriter, Operation *op);
bool roundTripsDown(RewriterBase &rewriter, Operation *op);
bool ignoreCounter(RewriterBase &rewriter, Operation *op);
bool lowerAffineLoops(RewriterBase &rewriter, Operation *op);

} // namespace tilefuzz::edits

#endif // TILEFUZZ_FUZZ_IDENTITY_EDITS_H
