// Moves the transfers of accumulators out of their loop.

#include "passes/hoist-accumulators/Transfers.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace tilefuzz;

/// Wraps `loop` in a test that it runs. The accumulator stays inside, so no
/// tile becomes the result of a branch.
static scf::IfOp guardLoop(RewriterBase &rewriter, scf::ForOp loop) {
  Location loc = loop.getLoc();
  rewriter.setInsertionPoint(loop);
  Value runs =
      arith::CmpIOp::create(rewriter, loc,
                            loop.getUnsignedCmp() ? arith::CmpIPredicate::ult
                                                  : arith::CmpIPredicate::slt,
                            loop.getLowerBound(), loop.getUpperBound());
  bool hasResults = loop.getNumResults() != 0;
  auto guard =
      scf::IfOp::create(rewriter, loc, loop.getResultTypes(), runs, hasResults);
  rewriter.moveOpBefore(loop, guard.thenBlock(), guard.thenBlock()->begin());
  if (!hasResults)
    return guard;
  rewriter.replaceAllOpUsesWith(loop, guard.getResults());
  rewriter.setInsertionPointToEnd(guard.thenBlock());
  scf::YieldOp::create(rewriter, loc, loop.getResults());
  rewriter.setInsertionPointToEnd(guard.elseBlock());
  scf::YieldOp::create(rewriter, loc, loop.getInitArgs());
  return guard;
}

/// Moves the read, and all that both transfers need, to before the loop.
/// Returns the vector that it reads.
static Value hoistRead(RewriterBase &rewriter, scf::ForOp loop,
                       const Accumulator &accumulator) {
  SetVector<Value> addressing = getAddressing(accumulator);
  for (Operation &op : llvm::make_early_inc_range(*loop.getBody()))
    if (llvm::any_of(op.getResults(),
                     [&](Value value) { return addressing.contains(value); }))
      rewriter.moveOpBefore(&op, loop);
  Operation *read = getStatement(accumulator.read);
  rewriter.moveOpBefore(read, loop);
  return read->getResult(0);
}

/// Moves the write, and the slices that it goes through, to after the loop.
static void sinkWrite(RewriterBase &rewriter, scf::ForOp loop,
                      Accumulator accumulator, Value last) {
  for (Accumulator::Slice slice : accumulator.slices)
    rewriter.moveOpAfter(slice.insert, loop);
  vector::TransferWriteOp write = accumulator.write;
  rewriter.moveOpAfter(getStatement(write), loop);
  rewriter.modifyOpInPlace(write,
                           [&] { write.getValueToStoreMutable().set(last); });
}

static scf::ForOp hoistFromMemRef(RewriterBase &rewriter, scf::ForOp loop,
                                  Accumulator accumulator) {
  Value first = hoistRead(rewriter, loop, accumulator);
  auto extended = cast<scf::ForOp>(*loop.replaceWithAdditionalYields(
      rewriter, first, /*replaceInitOperandUsesInLoop=*/true,
      [&](OpBuilder &, Location, ArrayRef<BlockArgument>) {
        return SmallVector<Value>{accumulator.write.getValueToStore()};
      }));
  sinkWrite(rewriter, extended, accumulator, extended.getResults().back());
  return extended;
}

/// The vector takes the tensor's place among the loop's carried values.
static void hoistFromTensor(RewriterBase &rewriter, scf::ForOp loop,
                            Accumulator accumulator) {
  BlockArgument argument = loop.getRegionIterArg(*accumulator.carried);
  OpOperand *init = loop.getTiedLoopInit(argument);
  OpOperand *yielded = loop.getTiedLoopYieldedValue(argument);
  OpResult result = loop.getTiedLoopResult(argument);

  rewriter.replaceAllUsesWith(argument, init->get());
  rewriter.replaceAllUsesWith(result, yielded->get());
  Value first = hoistRead(rewriter, loop, accumulator);
  rewriter.replaceAllUsesWith(first, argument);
  rewriter.modifyOpInPlace(loop, [&] {
    init->set(first);
    yielded->set(accumulator.write.getValueToStore());
    argument.setType(first.getType());
    result.setType(first.getType());
  });
  sinkWrite(rewriter, loop, accumulator, result);
}

AccumulatorHoistingResult
tilefuzz::applyAccumulatorHoisting(RewriterBase &rewriter,
                                   const AccumulatorHoistingPlan &plan) {
  AccumulatorHoistingResult result{plan.loop};
  if (plan.guarded)
    result.guard = guardLoop(rewriter, plan.loop);
  for (const Accumulator &accumulator : plan.accumulators) {
    if (accumulator.carried)
      hoistFromTensor(rewriter, result.loop, accumulator);
    else
      result.loop = hoistFromMemRef(rewriter, result.loop, accumulator);
  }
  return result;
}
