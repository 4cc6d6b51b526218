// Dependences between the operands of structured ops.

#include "passes/fuse-buffers/Dependences.h"

#include "passes/common/Aliasing.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace tilefuzz;

bool BufferDependence::staysInTile(unsigned earlierLoop,
                                   unsigned laterLoop) const {
  if (!onSameView)
    return false;
  MLIRContext *context = earlierMap.getContext();
  for (auto [earlier, later] :
       llvm::zip_equal(earlierMap.getResults(), laterMap.getResults()))
    if (earlier == getAffineDimExpr(earlierLoop, context) &&
        later == getAffineDimExpr(laterLoop, context))
      return true;
  return false;
}

std::string BufferDependence::describe() const {
  static constexpr const char *names[] = {"read after write",
                                          "write after read",
                                          "write after write", "shared read"};
  return llvm::formatv("a {0} {1}", names[kind],
                       onSameView ? "needs a different tile"
                                  : "is on views that may overlap");
}

static BufferDependence::Kind getKind(const StructuredOperand &earlier,
                                      const StructuredOperand &later) {
  if (earlier.isOutput)
    return later.isRead ? BufferDependence::ReadAfterWrite
                        : BufferDependence::WriteAfterWrite;
  return later.isOutput ? BufferDependence::WriteAfterRead
                        : BufferDependence::ReadAfterRead;
}

SmallVector<BufferDependence>
tilefuzz::getBufferDependences(const StructuredOp &earlier,
                               const StructuredOp &later, bool mayAliasArgs) {
  SmallVector<BufferDependence> dependences;
  for (const StructuredOperand &first : earlier.operands)
    for (const StructuredOperand &second : later.operands) {
      if (!mayAlias(first.memref, second.memref, mayAliasArgs))
        continue;
      BufferDependence::Kind kind = getKind(first, second);
      bool onSameView =
          first.map.getNumResults() == second.map.getNumResults() &&
          isSameView(first.memref, second.memref);
      if (onSameView || kind != BufferDependence::ReadAfterRead)
        dependences.push_back({kind, first.map, second.map, onSameView});
    }
  return dependences;
}

bool tilefuzz::canTileLoop(const StructuredOp &op, unsigned loop,
                           bool mayAliasArgs) {
  if (!op.canSlice(loop))
    return false;
  // Each output depends on itself, so a parallel loop must index them all.
  return llvm::all_of(getBufferDependences(op, op, mayAliasArgs),
                      [&](const BufferDependence &dependence) {
                        if (dependence.kind == BufferDependence::ReadAfterRead)
                          return true;
                        if (op.isParallel(loop))
                          return dependence.staysInTile(loop, loop);
                        return dependence.onSameView &&
                               dependence.earlierMap == dependence.laterMap &&
                               dependence.earlierMap.isProjectedPermutation(
                                   /*allowZeroInResults=*/true);
                      });
}
