#include "fuzz/reduce/Candidate.h"

#include "generators/mutate/Retype.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace tilefuzz;

/// Marks the ops that were dead before an edit. One of them may be what the
/// compiler trips over, so only an edit of its own removes it.
static constexpr StringLiteral alreadyDead = "tilefuzz.already_dead";

void Candidate::offerRuns(size_t count,
                          const std::function<void(size_t, size_t)> &remove) {
  for (size_t length = count; length > 0; length /= 2)
    for (size_t begin = 0; begin + length <= count; begin += length)
      offer([=] { remove(begin, begin + length); });
}

std::vector<Operation *> tilefuzz::findEditableOps(ModuleOp program) {
  std::vector<Operation *> ops;
  program.walk<WalkOrder::PreOrder, ReverseIterator>([&](Operation *op) {
    if (op->getParentOfType<func::FuncOp>() &&
        !op->hasTrait<OpTrait::IsTerminator>())
      ops.push_back(op);
    return hasImpliedBody(op) ? WalkResult::skip() : WalkResult::advance();
  });
  return ops;
}

static bool isDead(Operation *op) {
  if (isa<memref::AllocOp>(op))
    return llvm::all_of(op->getUsers(), llvm::IsaPred<memref::DeallocOp>);
  return isOpTriviallyDead(op);
}

static void eraseNewlyDeadOps(ModuleOp program) {
  std::vector<Operation *> ops = findEditableOps(program);
  llvm::DenseSet<Operation *> erased;
  auto erase = [&](Operation *op) {
    op->walk([&](Operation *each) { erased.insert(each); });
    op->erase();
  };
  for (Operation *op : ops) {
    if (erased.contains(op) || op->removeDiscardableAttr(alreadyDead) ||
        !isDead(op))
      continue;
    for (Operation *dealloc : llvm::to_vector(op->getUsers()))
      erase(dealloc);
    erase(op);
  }
}

void Candidate::makeEdit(size_t index) {
  for (Operation *op : findEditableOps(*program))
    if (isDead(op))
      op->setDiscardableAttr(alreadyDead, UnitAttr::get(op->getContext()));
  edits[index]();
  eraseNewlyDeadOps(*program);
  inferResultTypes(*program);
}

Value Candidate::addArgument(Type type) {
  unsigned number = function.getNumArguments();
  // It fails only for a function type that cannot take another argument.
  (void)function.insertArgument(number, type, {}, function.getLoc());
  return function.getArgument(number);
}

Value Candidate::makeStandIn(Operation *user, Type type) {
  if (!getElementType(type))
    return nullptr;
  if (!isa<TensorType, BaseMemRefType>(type))
    return makeConstant(user, type, 1);
  return function->isAncestor(user) ? addArgument(type) : nullptr;
}

Value tilefuzz::makeConstant(Operation *user, Type type, int64_t value) {
  Block &top = user->getParentOfType<func::FuncOp>().front();
  auto builder = OpBuilder::atBlockBegin(&top);
  Type element = getElementTypeOrSelf(type);
  TypedAttr attribute = isa<FloatType>(element)
                            ? TypedAttr(builder.getFloatAttr(element, value))
                            : builder.getIntegerAttr(element, value);
  if (auto shaped = dyn_cast<ShapedType>(type))
    attribute = DenseElementsAttr::get(shaped, Attribute(attribute));
  for (Operation &op : top) {
    auto constant = dyn_cast<arith::ConstantOp>(op);
    if (!constant)
      break;
    if (constant.getValue() == attribute)
      return constant;
  }
  return arith::ConstantOp::create(builder, user->getLoc(), attribute);
}

std::vector<int64_t> tilefuzz::getSmallerNumbers(int64_t number,
                                                 int64_t least) {
  if (number <= least)
    return {};
  std::set<int64_t> numbers{least, 1, 2, 3, number / 2, number - number / 4};
  if (number <= 32)
    numbers.insert(number - 1);
  return {numbers.lower_bound(least), numbers.lower_bound(number)};
}

std::vector<std::function<void()>>
tilefuzz::getSmallerArrays(Operation *op, StringRef name, int64_t least) {
  std::vector<std::function<void()>> edits;
  auto array = op->getAttrOfType<DenseI64ArrayAttr>(name);
  for (int64_t index = 0; array && index < array.size(); ++index)
    for (int64_t smaller : getSmallerNumbers(array[index], least))
      edits.emplace_back([=] {
        SmallVector<int64_t> numbers(array.asArrayRef());
        numbers[index] = smaller;
        op->setAttr(name, DenseI64ArrayAttr::get(op->getContext(), numbers));
      });
  return edits;
}

bool tilefuzz::hasDynamicShape(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && !shaped.hasStaticShape();
}

bool tilefuzz::areAlike(Type first, Type second) {
  if (!isa<RankedTensorType, MemRefType>(first) ||
      first.getTypeID() != second.getTypeID())
    return first == second;
  return cast<ShapedType>(first).getRank() ==
             cast<ShapedType>(second).getRank() &&
         getElementTypeOrSelf(first) == getElementTypeOrSelf(second);
}
