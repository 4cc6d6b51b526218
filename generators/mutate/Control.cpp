// Mutations that put ops into a loop, a condition or a call, or bring in the
// code of another program.

#include "generators/mutate/Mutant.h"
#include "generators/mutate/Retype.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::mutations;

namespace {

/// Neighbouring ops of one block.
struct OpRun {
  static OpRun choose(Mutant &mutant);
  bool holds(Operation *op) const {
    return llvm::any_of(ops,
                        [&](Operation *each) { return each->isAncestor(op); });
  }
  /// Moves the ops to the start of `block`, and has the results of its parent
  /// stand for theirs.
  void moveInto(Block *block);

  SmallVector<Operation *> ops;
  /// Their results that later ops use.
  SmallVector<Value> results;
};

} // namespace

OpRun OpRun::choose(Mutant &mutant) {
  OpRun run;
  Operation *op = mutant.pickOp([](Operation *each) {
    return !isTerminator(each) && allowsEffectsBeside(each);
  });
  for (unsigned left = mutant.choices.pick({1, 1, 2, 3, 5, 100});
       left > 0 && op && !isTerminator(op); --left, op = op->getNextNode())
    run.ops.push_back(op);
  for (Operation *each : run.ops)
    for (Value result : each->getResults())
      if (!llvm::all_of(result.getUsers(),
                        [&](Operation *user) { return run.holds(user); }))
        run.results.push_back(result);
  return run;
}

void OpRun::moveInto(Block *block) {
  for (Operation *op : llvm::reverse(ops))
    op->moveBefore(block, block->begin());
  Operation *parent = block->getParentOp();
  for (auto [inner, outer] : llvm::zip_equal(results, parent->getResults()))
    inner.replaceUsesWithIf(outer, [&](OpOperand &use) {
      return !parent->isAncestor(use.getOwner());
    });
  if (results.empty())
    return;
  auto at = OpBuilder::atBlockEnd(block);
  scf::YieldOp::create(at, parent->getLoc(), results);
}

/// For each result of `run`, a value from before it: one that the run uses, if
/// there is one. Absent if a type has no such values.
static std::optional<SmallVector<Value>>
supplyInstead(Mutant &mutant, OpBuilder &at, const OpRun &run) {
  SmallVector<Value> values;
  for (Value result : run.results) {
    Value value = mutant.pickVisible(at, [&](Value each) {
      return each.getType() == result.getType() &&
             llvm::any_of(each.getUsers(),
                          [&](Operation *user) { return run.holds(user); });
    });
    if (!value && !(value = mutant.supply(at, result.getType())))
      return std::nullopt;
    values.push_back(value);
  }
  return values;
}

/// What the ops compute is carried to their next trip.
bool mutations::wrapInLoop(Mutant &mutant) {
  OpRun run = OpRun::choose(mutant);
  if (run.ops.empty())
    return false;
  OpBuilder at(run.ops.front());
  std::optional<SmallVector<Value>> inits = supplyInstead(mutant, at, run);
  if (!inits)
    return false;
  Choices &choices = mutant.choices;
  Value end =
      choices.chance(30) ? mutant.addArgument(at, at.getIndexType()) : nullptr;
  if (!end)
    end = makeIndex(at, choices.pick({2, 3, 1, 0}));
  Value start = makeIndex(at, 0);
  auto loop =
      scf::ForOp::create(at, mutant.loc, start, end, makeIndex(at, 1), *inits);
  run.moveInto(loop.getBody());
  for (auto [init, carried] : llvm::zip_equal(*inits, loop.getRegionIterArgs()))
    if (choices.chance(80))
      replaceAllUsesInRegionWith(init, carried, loop.getRegion());
  return true;
}

bool mutations::wrapInCondition(Mutant &mutant) {
  OpRun run = OpRun::choose(mutant);
  if (run.ops.empty())
    return false;
  OpBuilder at(run.ops.front());
  std::optional<SmallVector<Value>> others = supplyInstead(mutant, at, run);
  if (!others)
    return false;
  Value condition = mutant.addArgument(at, at.getI1Type());
  if (!condition)
    return false;
  auto branch = scf::IfOp::create(at, mutant.loc, TypeRange(*others), condition,
                                  /*withElseRegion=*/!others->empty());
  run.moveInto(branch.thenBlock());
  if (!others->empty()) {
    OpBuilder otherwise = branch.getElseBodyBuilder();
    scf::YieldOp::create(otherwise, mutant.loc, *others);
  }
  return true;
}

func::FuncOp mutations::outline(Operation *op) {
  Location loc = op->getLoc();
  SetVector<Value> used(op->operand_begin(), op->operand_end());
  getUsedValuesDefinedAbove(op->getRegions(), used);
  OpBuilder at(op);
  auto callee = func::FuncOp::create(
      loc, "outlined",
      at.getFunctionType(TypeRange(used.getArrayRef()), op->getResultTypes()));
  callee.setPrivate();
  SymbolTable(op->getParentOfType<ModuleOp>()).insert(callee);
  auto inside = OpBuilder::atBlockEnd(callee.addEntryBlock());
  IRMapping mapping;
  mapping.map(used, callee.getArguments());
  func::ReturnOp::create(inside, loc, inside.clone(*op, mapping)->getResults());
  op->replaceAllUsesWith(
      func::CallOp::create(at, loc, callee, used.getArrayRef()));
  op->erase();
  return callee;
}

bool mutations::moveIntoCall(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return !isTerminator(each) && allowsEffectsBeside(each) &&
           each->getNumOperands() > 0;
  });
  if (op)
    outline(op);
  return op != nullptr;
}

/// Whether resizing and another element type could make one type the other.
static bool couldBecome(Type from, Type to) {
  if (!isa<ShapedType>(from))
    return from == to;
  return from.getTypeID() == to.getTypeID() &&
         getChangeableShape(from).size() == getChangeableShape(to).size();
}

/// Makes an argument of `donor` fit a value of the mutant.
static void adaptDonor(Mutant &mutant, const OpBuilder &at,
                       func::FuncOp donor) {
  Value argument = mutant.pickOrNull(donor.getArguments());
  Value model = !argument ? nullptr : mutant.pickVisible(at, [&](Value each) {
    return couldBecome(argument.getType(), each.getType());
  });
  if (!model)
    return;
  auto module = donor->getParentOfType<ModuleOp>();
  Type from = getElementTypeOrSelf(argument);
  Type to = getElementTypeOrSelf(model);
  if (from.isIntOrFloat() && to.isIntOrFloat() && !from.isInteger(1))
    replaceElementType(module, from, to);
  for (auto [index, size] :
       llvm::enumerate(getChangeableShape(model.getType())))
    if (int64_t old = getChangeableShape(argument.getType())[index];
        ShapedType::isStatic(old) && ShapedType::isStatic(size))
      replaceSize(module, old, size);
  inferAllTypes(module);
}

/// The donor works on the mutant's values where they fit, and its results go
/// to the mutant's ops.
bool mutations::spliceDonor(Mutant &mutant) {
  Operation *place = mutant.pickOp([&](Operation *each) {
    return allowsEffectsBeside(each) && mutant.function->isAncestor(each);
  });
  std::optional<Case> other = place ? mutant.supplyDonor() : std::nullopt;
  if (!other || !llvm::hasSingleElement(*other->program->getBody()))
    return false;
  auto donor = other->program->lookupSymbol<func::FuncOp>(other->entry);
  if (!donor.getBody().hasOneBlock())
    return false;
  OpBuilder at(place);
  adaptDonor(mutant, at, donor);
  IRMapping mapping;
  for (Value argument : donor.getArguments()) {
    Value given = mutant.pickVisible(at, [&](Value each) {
      return each.getType() == argument.getType() &&
             (isa<ShapedType>(each.getType()) || !each.getType().isIndex());
    });
    if (!given && !(given = mutant.addArgument(at, argument.getType())))
      return false;
    mapping.map(argument, given);
  }
  for (Operation &op : donor.front().without_terminator())
    at.clone(op, mapping);
  for (Value returned : donor.front().back().getOperands()) {
    Value result = mapping.lookup(returned);
    OpOperand *use = mutant.pickUse([&](OpOperand &each) {
      Operation *user =
          place->getBlock()->findAncestorOpInBlock(*each.getOwner());
      return each.get().getType() == result.getType() && user &&
             !user->isBeforeInBlock(place);
    });
    if (use && mutant.choices.chance(70))
      use->set(result);
    else
      mutant.observe(at, result);
  }
  return true;
}
