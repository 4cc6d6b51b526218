// Mutations of which ops there are, and of what uses what.

#include "generators/core/Table.h"
#include "generators/mutate/Mutant.h"
#include "generators/mutate/Retype.h"
#include "oracle/interpreter/Interpreter.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::mutations;

static bool isComputation(Operation *op) {
  return !isTerminator(op) && !op->hasTrait<OpTrait::ConstantLike>();
}

/// An op of arithmetic on `value` and some other value. Null if its type has
/// none.
static Value computeFrom(Mutant &mutant, OpBuilder &at, Value value) {
  Type type = value.getType();
  Type element = getElementTypeOrSelf(type);
  if (isa<BaseMemRefType, UnrankedTensorType>(type) ||
      !element.isSignlessIntOrIndexOrFloat())
    return nullptr;
  Value other = mutant.supply(at, type);
  if (!other)
    return nullptr;
  if (isa<TensorType>(type))
    return linalg::AddOp::create(at, mutant.loc, ValueRange{value, other},
                                 mutant.choices.pick({value, other}))
        .getResult(0);
  StringRef name =
      isa<FloatType>(element)
          ? mutant.choices.pick({"arith.addf", "arith.mulf", "arith.subf"})
          : mutant.choices.pick({"arith.addi", "arith.muli", "arith.subi"});
  return at.create(mutant.loc, at.getStringAttr(name), {value, other}, type)
      ->getResult(0);
}

bool mutations::addUser(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return isComputation(each) && each->getNumResults() > 0 &&
           each->getNextNode();
  });
  if (!op)
    return false;
  Value value = mutant.choices.pick(op->getResults());
  Operation *end = &op->getBlock()->back();
  OpBuilder at(mutant.choices.chance(50) ? end : op->getNextNode());
  if (mutant.observe(at, value))
    return true;
  // In a body, a value shows only through what the body yields.
  at.setInsertionPoint(end);
  for (OpOperand &yielded : end->getOpOperands()) {
    Value old = yielded.get();
    if (old.getType() != value.getType() || !old.getType().isIntOrFloat())
      continue;
    StringRef name =
        isa<FloatType>(old.getType()) ? "arith.addf" : "arith.addi";
    yielded.set(at.create(mutant.loc, at.getStringAttr(name), {old, value},
                          old.getType())
                    ->getResult(0));
    return true;
  }
  return false;
}

bool mutations::replaceOperand(Mutant &mutant) {
  OpOperand *use = mutant.pickUse([](OpOperand &) { return true; });
  if (!use)
    return false;
  OpBuilder at(use->getOwner());
  Value other = mutant.supply(at, use->get().getType(), use->get());
  if (other)
    use->set(other);
  return other != nullptr;
}

bool mutations::swapOperands(Mutant &mutant) {
  auto findPartners = [](OpOperand &use) {
    SmallVector<OpOperand *> partners;
    for (OpOperand &other : use.getOwner()->getOpOperands())
      if (other.get() != use.get() &&
          other.get().getType().getTypeID() == use.get().getType().getTypeID())
        partners.push_back(&other);
    return partners;
  };
  OpOperand *use = mutant.pickUse(
      [&](OpOperand &each) { return !findPartners(each).empty(); });
  if (!use)
    return false;
  OpOperand *partner = mutant.choices.pick(findPartners(*use));
  Value first = use->get();
  use->set(partner->get());
  partner->set(first);
  return true;
}

/// The copy takes the op's result where it can, and otherwise stands beside it.
bool mutations::repeatOp(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return isComputation(each) && each->getNextNode();
  });
  if (!op)
    return false;
  OpBuilder at(mutant.choices.chance(30) ? &op->getBlock()->back()
                                         : op->getNextNode());
  Operation *copy = at.clone(*op);
  if (op->getNumResults() == 0)
    return true;
  Value result = op->getResult(0);
  SmallVector<OpOperand *> fitting;
  for (OpOperand &use : copy->getOpOperands())
    if (use.get().getType() == result.getType())
      fitting.push_back(&use);
  if (fitting.empty() || copy->getPrevNode() != op || mutant.choices.chance(25))
    return mutant.observe(at, copy->getResult(0));
  result.replaceAllUsesWith(copy->getResult(0));
  mutant.choices.pick(fitting)->set(result);
  return true;
}

bool mutations::moveOp(Mutant &mutant) {
  Operation *op = mutant.pickOp(isComputation);
  if (!op)
    return false;
  // The verifier rejects a place where an operand is not yet defined.
  Operation *place = mutant.pickOp([&](Operation *each) {
    Block *block = each->getBlock();
    return !op->isAncestor(each) && each != op->getNextNode() &&
           !each->hasTrait<OpTrait::ConstantLike>() &&
           (block == op->getBlock() ||
            (allowsEffectsBeside(each) &&
             (block->getParentOp()->getBlock() == op->getBlock() ||
              block == op->getParentOp()->getBlock())));
  });
  if (place)
    op->moveBefore(place);
  return place != nullptr;
}

bool mutations::removeOp(Mutant &mutant) {
  Operation *op = mutant.pickOp(isComputation);
  if (!op)
    return false;
  OpBuilder at(op);
  for (Value result : op->getResults()) {
    if (result.use_empty())
      continue;
    Value other = mutant.pickOrNull(
        llvm::filter_to_vector(op->getOperands(), [&](Value operand) {
          return operand.getType() == result.getType();
        }));
    if (!other && !(other = mutant.supply(at, result.getType())))
      return false;
    result.replaceAllUsesWith(other);
  }
  op->erase();
  return true;
}

/// Whether an op named `name` could stand where `op` does, by its traits.
static bool isSibling(Operation *op, RegisteredOperationName name) {
  OperationName own = op->getName();
  auto agree = [&]<template <typename> class... Traits>() {
    return ((own.hasTrait<Traits>() == name.hasTrait<Traits>()) && ...);
  };
  return name != own &&
         agree.
         operator()<OpTrait::ZeroOperands, OpTrait::OneOperand,
                    OpTrait::NOperands<2>::Impl, OpTrait::NOperands<3>::Impl,
                    OpTrait::ZeroResults, OpTrait::OneResult,
                    OpTrait::ZeroRegions, OpTrait::AttrSizedOperandSegments,
                    OpTrait::IsTerminator, OpTrait::Elementwise>() &&
         own.hasInterface<linalg::LinalgOp>() ==
             name.hasInterface<linalg::LinalgOp>() &&
         own.hasInterface<CastOpInterface>() ==
             name.hasInterface<CastOpInterface>() &&
         (own.hasTrait<OpTrait::Elementwise>() ||
          own.hasInterface<linalg::LinalgOp>() ||
          own.getAttributeNames() == name.getAttributeNames());
}

/// Null if it does not verify.
static Operation *buildSibling(Operation *op, RegisteredOperationName name) {
  OperationState state(op->getLoc(), name, op->getOperands(),
                       op->getResultTypes());
  for (NamedAttribute named : op->getAttrDictionary())
    if (llvm::is_contained(name.getAttributeNames(), named.getName()) ||
        named.getName() == "operandSegmentSizes")
      state.attributes.push_back(named);
  if (op->getNumRegions() > 0) {
    auto buildBody = cast<linalg::LinalgDialect>(op->getDialect())
                         ->getRegionBuilder(name.getStringRef());
    if (!buildBody)
      return nullptr;
    // This body gets the op past its verifier, and is then made anew.
    IRMapping mapping;
    op->getRegion(0).cloneInto(state.addRegion(), mapping);
  }
  Operation *sibling = OpBuilder(op).create(state);
  if (isValid(sibling))
    return sibling;
  sibling->erase();
  return nullptr;
}

bool mutations::replaceWithSibling(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return isComputation(each) && each->isRegistered() &&
           (each->getNumRegions() == 0 ||
            (hasImpliedBody(each) &&
             isa<linalg::LinalgDialect>(each->getDialect())));
  });
  if (!op)
    return false;
  auto names = llvm::filter_to_vector(
      getOpsOfDialect(op->getDialect()),
      [&](RegisteredOperationName name) { return isSibling(op, name); });
  generators::shuffle(mutant.choices, names);
  bool wasInterpreted = !findUninterpretable(mutant.function);
  for (RegisteredOperationName name : names) {
    Operation *sibling = buildSibling(op, name);
    if (!sibling)
      continue;
    op->replaceAllUsesWith(sibling);
    op->erase();
    // Nothing could tell whether an op that the interpreter lacks is defined.
    return !wasInterpreted || !findUninterpretable(mutant.function);
  }
  return false;
}

bool mutations::insertComputation(Mutant &mutant) {
  OpOperand *use = mutant.pickUse([](OpOperand &each) {
    return !isa<BaseMemRefType>(each.get().getType());
  });
  if (!use)
    return false;
  OpBuilder at(use->getOwner());
  Value computed = computeFrom(mutant, at, use->get());
  if (computed)
    use->set(computed);
  return computed != nullptr;
}

bool mutations::hideConstant(Mutant &mutant) {
  OpOperand *use = mutant.pickUse(
      [](OpOperand &each) { return matchPattern(each.get(), m_Constant()); });
  if (!use)
    return false;
  Value constant = use->get();
  Value argument =
      mutant.addArgument(OpBuilder(use->getOwner()), constant.getType());
  if (!argument)
    return false;
  if (mutant.choices.chance(30))
    constant.replaceAllUsesWith(argument);
  else
    use->set(argument);
  return true;
}
