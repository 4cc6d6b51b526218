// Which memrefs may overlap, and what an op may do to the memory behind one.
// Every answer errs towards "it may".

#ifndef TILEFUZZ_PASSES_COMMON_ALIASING_H
#define TILEFUZZ_PASSES_COMMON_ALIASING_H

#include "mlir/IR/Operation.h"

#include <optional>

namespace tilefuzz {

/// Whether memrefs `a` and `b` may share an element. Looks through views,
/// selects, and region and block arguments. Distinct function arguments are
/// disjoint unless `mayAliasArgs`.
bool mayAlias(mlir::Value a, mlir::Value b, bool mayAliasArgs);

/// Whether `a` and `b` certainly hold the same elements at the same indices.
bool isSameView(mlir::Value a, mlir::Value b);

/// Looks through `memref.cast`, which changes only the type.
mlir::Value skipCasts(mlir::Value memref);

/// Looks through every kind of view, to the memref that they were taken from.
mlir::Value skipViews(mlir::Value memref);

/// What an op may do to some memory.
struct MemoryAccess {
  bool reads = false;
  bool writes = false;
  bool frees = false;

  bool modifies() const { return writes || frees; }
  bool any() const { return reads || modifies(); }
};

/// What `op`, or an op nested in it, may do to memory that aliases `memref`.
/// Unknown effects count as all three. Ops for which `ignore` holds are left
/// out, with all that is nested in them.
MemoryAccess
getAccess(mlir::Operation *op, mlir::Value memref, bool mayAliasArgs,
          llvm::function_ref<bool(mlir::Operation *)> ignore = nullptr);

/// The uses of `memref` and of its views, other than the making of those views.
/// Returns nothing if it escapes: if it is returned, yielded, selected, stored
/// or passed to a call, so that other ops may reach its memory.
std::optional<llvm::SmallVector<mlir::OpOperand *>>
getLocalUses(mlir::Value memref);

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_COMMON_ALIASING_H
