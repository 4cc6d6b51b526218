#include "generators/mutate/Mutant.h"

#include "generators/mutate/Retype.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::mutations;

Mutant::Mutant(Case &theCase, Choices &choices, DonorSupply supplyDonor)
    : module(*theCase.program),
      function(module.lookupSymbol<func::FuncOp>(theCase.entry)),
      loc(UnknownLoc::get(module.getContext())), choices(choices),
      supplyDonor(supplyDonor) {}

std::vector<Operation *> mutations::findOps(ModuleOp module) {
  std::vector<Operation *> ops;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->getParentOfType<func::FuncOp>())
      ops.push_back(op);
    return hasImpliedBody(op) ? WalkResult::skip() : WalkResult::advance();
  });
  return ops;
}

bool mutations::isTerminator(Operation *op) {
  return op->hasTrait<OpTrait::IsTerminator>();
}

bool mutations::allowsEffectsBeside(Operation *op) {
  for (op = op->getParentOp(); !isa<func::FuncOp>(op); op = op->getParentOp())
    if (!isa<LoopLikeOpInterface, RegionBranchOpInterface>(op))
      return false;
  return true;
}

Value mutations::makeIndex(OpBuilder &at, int64_t number) {
  return arith::ConstantIndexOp::create(at, at.getUnknownLoc(), number);
}

Operation *Mutant::pickOp(function_ref<bool(Operation *)> fits) {
  return pickOrNull(llvm::filter_to_vector(findOps(module), fits));
}

OpOperand *Mutant::pickUse(function_ref<bool(OpOperand &)> fits) {
  SmallVector<OpOperand *> uses;
  for (Operation *op : findOps(module))
    for (OpOperand &use : op->getOpOperands())
      if (fits(use))
        uses.push_back(&use);
  return pickOrNull(uses);
}

Value Mutant::pickVisible(const OpBuilder &at, function_ref<bool(Value)> fits) {
  SmallVector<Value> values;
  Block *block = at.getInsertionBlock();
  Block::iterator point = at.getInsertionPoint();
  while (true) {
    llvm::append_range(values, block->getArguments());
    for (Operation &op : llvm::make_range(block->begin(), point))
      llvm::append_range(values, op.getResults());
    Operation *parent = block->getParentOp();
    if (parent->hasTrait<OpTrait::IsIsolatedFromAbove>())
      return pickOrNull(llvm::filter_to_vector(values, fits));
    block = parent->getBlock();
    point = parent->getIterator();
  }
}

static bool canBePassed(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return getElementType(type) && !(vector && vector.isScalable()) &&
         !isa<UnrankedTensorType, UnrankedMemRefType>(type);
}

Value Mutant::addArgument(const OpBuilder &at, Type type) {
  unsigned number = function.getNumArguments();
  if (!canBePassed(type) ||
      !function->isAncestor(at.getInsertionBlock()->getParentOp()) ||
      failed(function.insertArgument(number, type, {}, loc)))
    return nullptr;
  return function.getArgument(number);
}

Value Mutant::makeConstant(OpBuilder &at, Type type) {
  Type element = getElementTypeOrSelf(type);
  auto shaped = dyn_cast<ShapedType>(type);
  if (!element.isSignlessIntOrIndexOrFloat() ||
      (shaped && (isa<BaseMemRefType>(type) || !shaped.hasStaticShape())))
    return nullptr;
  TypedAttr number = chooseNumber(choices, element);
  if (shaped)
    number = DenseElementsAttr::get(shaped, Attribute(number));
  return arith::ConstantOp::create(at, loc, number);
}

Value Mutant::supply(OpBuilder &at, Type type, Value avoided) {
  Value value;
  if (choices.chance(60))
    value = pickVisible(at, [&](Value each) {
      return each.getType() == type && each != avoided;
    });
  if (!value && choices.chance(50))
    value = makeConstant(at, type);
  if (!value)
    value = addArgument(at, type);
  return value ? value : makeConstant(at, type);
}

/// The type of a buffer that can hold a value of `type`.
static MemRefType getBufferFor(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? MemRefType::get(shaped.getShape(), shaped.getElementType())
                : MemRefType::get({}, type);
}

bool Mutant::observe(OpBuilder &at, Value value) {
  Type type = value.getType();
  if (!canBePassed(type))
    return false;
  Block *block = at.getInsertionBlock();
  auto exit = dyn_cast<func::ReturnOp>(block->back());
  if (exit && exit->getParentOp() == function && !isa<MemRefType>(type)) {
    exit.getOperandsMutable().append(value);
    function.removeResAttrsAttr();
    return true;
  }
  Value buffer = allowsEffectsBeside(&block->back())
                     ? addArgument(at, getBufferFor(type))
                     : nullptr;
  if (!buffer)
    return false;
  if (isa<MemRefType>(type))
    memref::CopyOp::create(at, loc, value, buffer);
  else if (isa<TensorType>(type))
    bufferization::MaterializeInDestinationOp::create(
        at, loc, Type(), value, buffer, /*restrict=*/false, /*writable=*/true);
  else if (auto vector = dyn_cast<VectorType>(type))
    vector::TransferWriteOp::create(
        at, loc, value, buffer,
        SmallVector<Value>(vector.getRank(), makeIndex(at, 0)));
  else
    memref::StoreOp::create(at, loc, value, buffer);
  return true;
}
