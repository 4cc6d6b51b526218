// Erases a full-size intermediate once nothing reads it.

#include "tilefuzz/PromoteViews.h"

#include "passes/common/Aliasing.h"
#include "passes/common/BufferViews.h"
#include "passes/common/StructuredOp.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace tilefuzz;

/// Whether `op` does nothing but write to `buffer`.
static bool onlyWritesTo(Operation *op, Value buffer) {
  PlanOr<StructuredOp> structured = describeStructuredOp(op);
  return structured &&
         llvm::all_of(structured->operands, [&](const StructuredOperand &use) {
           return !use.isOutput || skipViews(use.memref) == buffer;
         });
}

/// Whether `op` asks for a size that is known without the memref.
static bool asksKnownSize(Operation *op) {
  auto query = dyn_cast<memref::DimOp>(op);
  if (!query || !query.getConstantIndex())
    return false;
  auto type = dyn_cast<MemRefType>(query.getSource().getType());
  int64_t dim = *query.getConstantIndex();
  return type && dim >= 0 && dim < type.getRank() &&
         (!type.isDynamicDim(dim) || findSizeOperand(query.getSource(), dim));
}

static bool hasOnlyPlainViews(Value memref) {
  return llvm::all_of(memref.getUsers(), [](Operation *user) {
    return !isa<ViewLikeOpInterface>(user) ||
           (user->getNumResults() == 1 && !isa<memref::ReshapeOp>(user) &&
            hasOnlyPlainViews(user->getResult(0)));
  });
}

static void eraseWithViews(RewriterBase &rewriter, Operation *op) {
  while (!op->use_empty())
    eraseWithViews(rewriter, *op->user_begin());
  rewriter.eraseOp(op);
}

bool tilefuzz::eraseDeadBuffer(RewriterBase &rewriter, Value buffer) {
  if (!buffer.getDefiningOp<memref::AllocOp>() &&
      !buffer.getDefiningOp<memref::AllocaOp>())
    return false;
  std::optional<SmallVector<OpOperand *>> uses = getLocalUses(buffer);
  if (!uses || !hasOnlyPlainViews(buffer))
    return false;
  llvm::SetVector<Operation *> users;
  for (OpOperand *use : *uses)
    users.insert(use->getOwner());
  if (!llvm::all_of(users, [&](Operation *user) {
        return isa<memref::DeallocOp>(user) || asksKnownSize(user) ||
               onlyWritesTo(user, buffer);
      }))
    return false;

  OpBuilder::InsertionGuard guard(rewriter);
  for (Operation *user : users) {
    auto query = dyn_cast<memref::DimOp>(user);
    if (!query)
      continue;
    rewriter.setInsertionPoint(query);
    OpFoldResult size =
        createSize(rewriter, query.getSource(), *query.getConstantIndex());
    rewriter.replaceOp(
        query, getValueOrCreateConstantIndexOp(rewriter, query.getLoc(), size));
  }
  eraseWithViews(rewriter, buffer.getDefiningOp());
  return true;
}
