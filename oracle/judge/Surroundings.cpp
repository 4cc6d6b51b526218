#include "oracle/judge/Surroundings.h"

using namespace mlir;
using namespace tilefuzz;

static llvm::hash_code hashAround(Operation *op) {
  llvm::hash_code hash = llvm::hash_combine(
      op->getName(), op->getRawDictionaryAttrs(), op->hashProperties(),
      llvm::hash_combine_range(op->getOperands()),
      llvm::hash_combine_range(op->getResultTypes()));
  if (op->getBlock())
    hash = llvm::hash_combine(hash, op->getPrevNode(), op->getNextNode());
  if (!op->use_empty())
    hash = llvm::hash_combine(hash, &*op->use_begin());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (!block.empty())
        hash = llvm::hash_combine(hash, &block.front(), &block.back());
  return hash;
}

/// Compares addresses only, since `child` may have been freed.
static bool holds(Operation *parent, const Operation *child) {
  for (Region &region : parent->getRegions())
    for (Operation &op : region.getOps())
      if (&op == child)
        return true;
  return false;
}

Surroundings::Surroundings(Operation *op) : hash(hashAround(op)) {
  for (; op; op = op->getParentOp())
    lineage.push_back(op);
}

bool Surroundings::haveChanged() const {
  // Nothing could show that an op without a parent still lives.
  if (lineage.size() == 1)
    return false;
  for (size_t level = lineage.size() - 1; level > 0; --level)
    if (!holds(lineage[level], lineage[level - 1]))
      return true;
  return hashAround(lineage.front()) != hash;
}
