#include "generators/entry/Focus.h"

#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;

namespace tilefuzz::generators {

static bool feeds(Operation *first, Operation *second) {
  return first->isProperAncestor(second) ||
         llvm::any_of(second->getOperands(), [&](Value operand) {
           return operand.getDefiningOp() == first ||
                  (isa<MemRefType>(operand.getType()) &&
                   llvm::is_contained(first->getOperands(), operand));
         });
}

FocusScore FocusScore::of(ModuleOp program, ArrayRef<std::string> focus) {
  constexpr unsigned pointsForHaving = 2;
  SmallVector<Operation *> ops;
  program.walk([&](Operation *op) {
    if (llvm::is_contained(focus, op->getName().getStringRef()))
      ops.push_back(op);
  });
  FocusScore score;
  for (auto [index, name] : llvm::enumerate(focus)) {
    auto own = llvm::filter_to_vector(ops, [&](Operation *op) {
      return op->getName().getStringRef() == name;
    });
    if (int64_t(own.size()) <= llvm::count(focus.take_front(index), name))
      continue;
    bool isRepeated = llvm::count(focus, name) > 1;
    bool hasNeighbour = llvm::any_of(own, [&](Operation *op) {
      return llvm::any_of(ops, [&](Operation *other) {
        return other != op &&
               (other->getName() == op->getName()) == isRepeated &&
               (feeds(op, other) || feeds(other, op));
      });
    });
    score.points += pointsForHaving + (hasNeighbour || focus.size() == 1);
  }
  score.isFull = score.points == (pointsForHaving + 1) * focus.size();
  return score;
}

} // namespace tilefuzz::generators
