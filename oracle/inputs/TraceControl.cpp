// Traces regions, calls and the arithmetic on scalars.

#include "oracle/inputs/Tracer.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ShapedOpInterfaces.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace tilefuzz::sizing;

/// Calls are traced in place, so a small file can stand for very many ops.
constexpr unsigned maxTracedOps = 20'000;
constexpr size_t maxCallDepth = 8;
/// A loop should run twice, unless its step is larger than this.
constexpr int64_t longestStepToPass = 32;

static Term reduce(Operator op, ArrayRef<Term> terms) {
  Term result = terms.empty() ? Term() : terms.front();
  for (Term term : terms.drop_front(!terms.empty()))
    result = combine(op, result, term);
  return result;
}

/// Sizes and offsets are not negative, so signedness does not matter.
static Term compare(arith::CmpIPredicate predicate, Term lhs, Term rhs) {
  using enum arith::CmpIPredicate;
  switch (predicate) {
  case slt:
  case ult:
    return isLess(lhs, rhs);
  case sgt:
  case ugt:
    return isLess(rhs, lhs);
  case ne:
    return isLess(lhs, rhs) + isLess(rhs, lhs);
  default:
    return 1 - compare(arith::invertPredicate(predicate), lhs, rhs);
  }
}

Term Tracer::traceArithmetic(Operation *op) {
  Term lhs = get(op->getOperand(0));
  Term rhs = get(op->getOperand(1));
  Type type = op->getResult(0).getType();
  auto divide = [&](Term quotient) {
    if (type.isIndex())
      needAtMost(1, rhs);
    return quotient;
  };
  auto ifFlag = [&](Term result) {
    return type.isInteger(1) ? result : Term();
  };
  return llvm::TypeSwitch<Operation *, Term>(op)
      .Case([&](arith::AddIOp) { return lhs + rhs; })
      .Case([&](arith::SubIOp) { return lhs - rhs; })
      .Case([&](arith::MulIOp) { return lhs * rhs; })
      .Case<arith::DivSIOp, arith::DivUIOp, arith::FloorDivSIOp>(
          [&](auto) { return divide(lhs / rhs); })
      .Case<arith::CeilDivSIOp, arith::CeilDivUIOp>(
          [&](auto) { return divide(divideUp(lhs, rhs)); })
      .Case<arith::RemSIOp, arith::RemUIOp>(
          [&](auto) { return divide(lhs % rhs); })
      .Case<arith::MinSIOp, arith::MinUIOp>(
          [&](auto) { return least(lhs, rhs); })
      .Case<arith::MaxSIOp, arith::MaxUIOp>(
          [&](auto) { return greatest(lhs, rhs); })
      .Case([&](arith::AndIOp) { return ifFlag(least(lhs, rhs)); })
      .Case([&](arith::OrIOp) { return ifFlag(greatest(lhs, rhs)); })
      .Case([&](arith::CmpIOp compareOp) {
        return compare(compareOp.getPredicate(), lhs, rhs);
      })
      .Default([](Operation *) { return Term(); });
}

Term Tracer::traceScalar(Operation *op) {
  if (APInt constant; matchPattern(op->getResult(0), m_ConstantInt(&constant)))
    return constant.getBitWidth() == 1 ? constant.getZExtValue()
                                       : constant.trySExtValue().value_or(0);
  Terms operands = getAll(op->getOperands());
  auto pick = [](ArrayRef<Term> terms, Term index) {
    auto position = static_cast<size_t>(index.getConstant().value_or(-1));
    return position < terms.size() ? terms[position] : Term();
  };
  return llvm::TypeSwitch<Operation *, Term>(op)
      .Case([&](ShapedDimOpInterface dim) {
        return pick(getShape(dim.getShapedValue()), get(dim.getDimension()));
      })
      .Case([&](linalg::IndexOp index) {
        return pick(scope.indices, index.getDim());
      })
      .Case([&](vector::VectorScaleOp) {
        return problem.terms.makeLeaf(Operator::VScale);
      })
      .Case([&](affine::AffineApplyOp applyOp) {
        return apply(applyOp.getMap(), operands).front();
      })
      .Case([&](affine::AffineMinOp minOp) {
        return reduce(Operator::Min, apply(minOp.getMap(), operands));
      })
      .Case([&](affine::AffineMaxOp maxOp) {
        return reduce(Operator::Max, apply(maxOp.getMap(), operands));
      })
      .Case<arith::IndexCastOp, arith::IndexCastUIOp, arith::ExtSIOp,
            arith::ExtUIOp>([&](auto) { return operands[0]; })
      .Case([&](arith::SelectOp) {
        return operands[0] * operands[1] + (1 - operands[0]) * operands[2];
      })
      .Default([&](Operation *) {
        return operands.size() == 2 ? traceArithmetic(op) : Term();
      });
}

/// Narrows the scope to the loop's body, and gives its induction variable.
Term Tracer::enterLoop(Term lower, Term upper, Term step) {
  Term span = upper - lower;
  needAtMost(1, step);
  if (dependsOnScalarsAlone(upper))
    giveRole(upper, Role::Count);
  if (dependsOnScalarsAlone(span)) {
    scope.guard =
        scope.guard *
        problem.terms.makeLeaf(Operator::LoopRuns, problem.loopSpans.size());
    problem.loopSpans.push_back(problem.terms.getNumber(span));
  }
  wishAtMost(least(step, longestStepToPass) + 1, span);

  Term trips = divideUp(span, step);
  if (!trips.isKnown())
    return {};
  if (!trips.getConstant())
    scope.repeats = scope.repeats * trips;
  addWorkload({});
  unsigned first = problem.terms.getNumber(lower);
  unsigned last =
      problem.terms.getNumber(lower + greatest(trips - 1, 0) * step);
  return {problem.terms,
          problem.terms.intern(Operator::Induction, first, last)};
}

void Tracer::enterLoops(LoopLikeOpInterface loop) {
  auto enterAffine = [&](Value index, AffineMap lower, ValueRange lowerOperands,
                         AffineMap upper, ValueRange upperOperands,
                         int64_t step) {
    Term from = reduce(Operator::Max, apply(lower, getAll(lowerOperands)));
    Term to = reduce(Operator::Min, apply(upper, getAll(upperOperands)));
    scalars[index] = enterLoop(from, to, step);
  };
  if (auto op = dyn_cast<affine::AffineForOp>(*loop))
    return enterAffine(op.getInductionVar(), op.getLowerBoundMap(),
                       op.getLowerBoundOperands(), op.getUpperBoundMap(),
                       op.getUpperBoundOperands(), op.getStepAsInt());
  if (auto op = dyn_cast<affine::AffineParallelOp>(*loop)) {
    for (auto [dim, index] : llvm::enumerate(op.getIVs()))
      enterAffine(index, op.getLowerBoundMap(dim), op.getLowerBoundsOperands(),
                  op.getUpperBoundMap(dim), op.getUpperBoundsOperands(),
                  op.getSteps()[dim]);
    return;
  }
  auto indices = loop.getLoopInductionVars();
  auto lowers = loop.getLoopLowerBounds();
  auto uppers = loop.getLoopUpperBounds();
  auto steps = loop.getLoopSteps();
  if (!indices || !lowers || !uppers || !steps)
    return;
  for (auto [index, lower, upper, step] :
       llvm::zip(*indices, *lowers, *uppers, *steps))
    scalars[index] = enterLoop(get(lower), get(upper), get(step));
}

void Tracer::traceCall(func::CallOp call) {
  auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
      call, call.getCalleeAttr());
  if (!callee || callee.isExternal() || callers.size() > maxCallDepth ||
      llvm::is_contained(callers, callee))
    return;
  auto pass = [&](ValueRange from, ValueRange to) {
    forward(from, to);
    for (auto [term, target] : llvm::zip(getAll(from), to))
      scalars[target] = term;
  };
  pass(call.getOperands(), callee.getArguments());
  callers.push_back(callee);
  traceRegion(callee.getBody());
  callers.pop_back();
  if (auto exit = dyn_cast<func::ReturnOp>(callee.back().back()))
    pass(exit.getOperands(), call.getResults());
}

/// Values that meet, as the results of two branches do, are taken to have the
/// shape of the first.
bool Tracer::traceControl(Operation *op) {
  llvm::SaveAndRestore outer(scope);
  if (auto call = dyn_cast<func::CallOp>(op)) {
    traceCall(call);
  } else if (auto assertOp = dyn_cast<cf::AssertOp>(op)) {
    auto compareOp = assertOp.getArg().getDefiningOp<arith::CmpIOp>();
    if (compareOp && compareOp.getPredicate() == arith::CmpIPredicate::eq)
      needEqual(get(compareOp.getLhs()), get(compareOp.getRhs()));
    else
      needEqual(get(assertOp.getArg()), 1);
  } else if (auto branch = dyn_cast<BranchOpInterface>(op)) {
    for (auto [index, block] : llvm::enumerate(op->getSuccessors()))
      forward(branch.getSuccessorOperands(index).getForwardedOperands(),
              block->getArguments());
  } else if (auto condition = dyn_cast<scf::ConditionOp>(op)) {
    auto loop = cast<scf::WhileOp>(op->getParentOp());
    forward(condition.getArgs(), loop.getAfterArguments());
    forward(condition.getArgs(), loop.getResults());
  } else if (auto loop = dyn_cast<LoopLikeOpInterface>(op)) {
    forward(loop.getInits(), ValueRange(loop.getRegionIterArgs()));
    if (!isa<scf::WhileOp>(op))
      forward(loop.getInits(), op->getResults());
    enterLoops(loop);
    for (Region &region : op->getRegions())
      traceRegion(region);
    for (auto [init, next] :
         llvm::zip(loop.getInits(), loop.getYieldedValues()))
      for (auto [size, nextSize] : llvm::zip(getShape(init), getShape(next)))
        add(Constraint::Kind::Equal, Strength::Wish, size, nextSize);
  } else if (isa<RegionBranchOpInterface, vector::MaskOp>(op)) {
    Term taken = isa<scf::IfOp>(op) ? get(op->getOperand(0)) : Term();
    for (Region &region : llvm::reverse(op->getRegions())) {
      if (taken.isKnown())
        scope.guard = outer.get().guard *
                      (region.getRegionNumber() == 0 ? taken : 1 - taken);
      traceRegion(region);
      if (!region.empty() && !region.back().empty())
        forward(region.back().back().getOperands(), op->getResults());
    }
  } else {
    return false;
  }
  return true;
}

void Tracer::traceOp(Operation *op) {
  if (traceControl(op) || traceAccess(op) || traceCreation(op) ||
      traceReshaping(op))
    return;
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return traceStructured(structured);
  if (isa<arith::ShLIOp, arith::ShRSIOp, arith::ShRUIOp>(op))
    if (auto type = dyn_cast<IntegerType>(op->getResult(0).getType()))
      needWithin(get(op->getOperand(1)), 1, type.getWidth());
  if (op->getNumResults() == 1 && op->getResult(0).getType().isIntOrIndex()) {
    Term result = traceScalar(op);
    scalars[op->getResult(0)] = result;
  }
  traceOther(op);
}

void Tracer::traceRegion(Region &region) {
  for (Operation &op : region.getOps())
    if (++tracedOps < maxTracedOps)
      traceOp(&op);
}
