// Cures for loops.

#include "fuzz/identity/Edits.h"

#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;
using namespace tilefuzz;

static Value hasTrips(OpBuilder &builder, scf::ForOp loop) {
  return arith::CmpIOp::create(builder, loop.getLoc(),
                               loop.getUnsignedCmp()
                                   ? arith::CmpIPredicate::ult
                                   : arith::CmpIPredicate::slt,
                               loop.getLowerBound(), loop.getUpperBound());
}

bool edits::orderBounds(RewriterBase &rewriter, Operation *op) {
  auto loop = dyn_cast<scf::ForOp>(op);
  if (loop)
    loop.setUpperBound(arith::SelectOp::create(
        rewriter, op->getLoc(), hasTrips(rewriter, loop), loop.getUpperBound(),
        loop.getLowerBound()));
  return loop != nullptr;
}

bool edits::guardLoop(RewriterBase &rewriter, Operation *op) {
  auto loop = dyn_cast<scf::ForOp>(op);
  if (!loop)
    return false;
  Value runs = hasTrips(rewriter, loop);
  auto yieldInits = [&](OpBuilder &builder, Location location) {
    scf::YieldOp::create(builder, location, loop.getInitArgs());
  };
  auto guard =
      scf::IfOp::create(rewriter, op->getLoc(), runs, yieldInits, yieldInits);
  op->replaceAllUsesWith(guard);
  op->moveBefore(guard.thenYield());
  guard.thenYield()->setOperands(op->getResults());
  return true;
}

bool edits::useUnitSteps(RewriterBase &rewriter, Operation *op) {
  auto loop = dyn_cast<scf::ParallelOp>(op);
  if (!loop)
    return false;
  Location location = op->getLoc();
  Value zero = arith::ConstantIndexOp::create(rewriter, location, 0);
  Value one = arith::ConstantIndexOp::create(rewriter, location, 1);
  auto body = OpBuilder::atBlockBegin(loop.getBody());
  for (auto [lower, upper, step, trip] :
       llvm::zip_equal(loop.getLowerBoundMutable(), loop.getUpperBoundMutable(),
                       loop.getStepMutable(), loop.getInductionVars())) {
    auto offset = arith::MulIOp::create(body, location, trip, step.get());
    trip.replaceAllUsesExcept(
        arith::AddIOp::create(body, location, offset, lower.get()), offset);
    upper.set(arith::CeilDivSIOp::create(
        rewriter, location,
        arith::SubIOp::create(rewriter, location, upper.get(), lower.get()),
        step.get()));
    lower.set(zero);
    step.set(one);
  }
  return true;
}

/// To a multiple of four, or else to none.
bool edits::roundTripsDown(RewriterBase &, Operation *op) {
  auto loop = dyn_cast<affine::AffineForOp>(op);
  if (!loop)
    return false;
  int64_t first = 0;
  int64_t length = 0;
  if (loop.hasConstantBounds()) {
    first = loop.getConstantLowerBound();
    length = loop.getConstantUpperBound() - first;
    if (length % (4 * loop.getStepAsInt()) == 0)
      return false;
  }
  loop.setConstantLowerBound(first);
  loop.setConstantUpperBound(first + length -
                             length % (4 * loop.getStepAsInt()));
  return true;
}

/// The result of an `scf.while` that its condition compares becomes a constant.
bool edits::ignoreCounter(RewriterBase &rewriter, Operation *op) {
  auto loop = dyn_cast<scf::WhileOp>(op);
  Operation *test =
      loop ? loop.getConditionOp().getCondition().getDefiningOp() : nullptr;
  if (!isa_and_present<arith::CmpIOp>(test))
    return false;
  bool changed = false;
  for (auto [passed, result] :
       llvm::zip(loop.getConditionOp().getArgs(), loop.getResults()))
    if (!result.use_empty() &&
        llvm::is_contained(test->getOperands(), passed)) {
      result.replaceAllUsesWith(
          makeOne(rewriter, op->getLoc(), result.getType()));
      changed = true;
    }
  return changed;
}

/// Those of the whole function, since affine ops need affine loops around them.
bool edits::lowerAffineLoops(RewriterBase &, Operation *op) {
  MLIRContext *context = op->getContext();
  RewritePatternSet patterns(context);
  populateAffineToStdConversionPatterns(patterns);
  ConversionTarget target(*context);
  target.markUnknownOpDynamicallyLegal([](Operation *each) {
    return !isa_and_present<affine::AffineDialect>(each->getDialect());
  });
  return succeeded(applyPartialConversion(op->getParentOfType<func::FuncOp>(),
                                          target, std::move(patterns)));
}
