// Allocates the buffer that takes the place of a view.

#ifndef TILEFUZZ_PASSES_PROMOTE_VIEWS_TILEBUFFER_H
#define TILEFUZZ_PASSES_PROMOTE_VIEWS_TILEBUFFER_H

#include "tilefuzz/PromoteViews.h"

namespace tilefuzz {

/// Allocates a buffer of `shape`, which bounds `view`, at the insertion point,
/// and frees it at the end of that block.
PromotedView createTileBuffer(mlir::OpBuilder &builder,
                              mlir::memref::SubViewOp view,
                              llvm::ArrayRef<int64_t> shape,
                              const ViewPromotionOptions &options);

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_PROMOTE_VIEWS_TILEBUFFER_H
