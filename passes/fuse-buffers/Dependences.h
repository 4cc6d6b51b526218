// The rules that say which loops structured ops can be tiled on, and share.

#ifndef TILEFUZZ_PASSES_FUSE_BUFFERS_DEPENDENCES_H
#define TILEFUZZ_PASSES_FUSE_BUFFERS_DEPENDENCES_H

#include "passes/common/StructuredOp.h"

namespace tilefuzz {

/// Two operands, of an earlier and a later op, that may overlap.
struct BufferDependence {
  enum Kind { ReadAfterWrite, WriteAfterRead, WriteAfterWrite, ReadAfterRead };

  Kind kind;
  mlir::AffineMap earlierMap;
  mlir::AffineMap laterMap;
  /// If not, nothing is known of where they overlap.
  bool onSameView;

  /// Whether these two loops run along the same dimension of the same view, so
  /// that they are equally long and different tiles of them never meet.
  bool staysInTile(unsigned earlierLoop, unsigned laterLoop) const;
  /// Names the dependence, for a remark.
  std::string describe() const;
};

/// A read after a read orders nothing, and is listed only on the same view.
llvm::SmallVector<BufferDependence>
getBufferDependences(const StructuredOp &earlier, const StructuredOp &later,
                     bool mayAliasArgs);

/// Whether running `loop` of `op` tile by tile keeps the op's meaning.
bool canTileLoop(const StructuredOp &op, unsigned loop, bool mayAliasArgs);

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_FUSE_BUFFERS_DEPENDENCES_H
