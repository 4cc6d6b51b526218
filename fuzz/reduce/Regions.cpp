// Reducers of loops, branches, masks and calls.

#include "fuzz/reduce/Reducers.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace tilefuzz;

/// What one trip through `loop` leaves in its shared outputs.
static SmallVector<Value> insertSlices(scf::ForallOp loop, OpBuilder &builder,
                                       IRMapping &mapping) {
  auto lookUp = [&](ValueRange values) {
    return llvm::map_to_vector(
        values, [&](Value value) { return mapping.lookupOrDefault(value); });
  };
  for (Operation &op : loop.getTerminator().getYieldingOps()) {
    auto slice = dyn_cast<tensor::ParallelInsertSliceOp>(op);
    if (!slice)
      continue;
    Value whole = mapping.lookupOrDefault(slice.getDest());
    mapping.map(slice.getDest(),
                tensor::InsertSliceOp::create(
                    builder, op.getLoc(), whole.getType(),
                    mapping.lookupOrDefault(slice.getSource()), whole,
                    lookUp(slice.getOffsets()), lookUp(slice.getSizes()),
                    lookUp(slice.getStrides()), slice.getStaticOffsets(),
                    slice.getStaticSizes(), slice.getStaticStrides()));
  }
  return lookUp(loop.getRegionIterArgs());
}

/// Replaces `op` by one run of `body` on `arguments`.
static void inlineBody(Operation *op, Block &body, ValueRange arguments) {
  OpBuilder builder(op);
  IRMapping mapping;
  mapping.map(body.getArguments(), arguments);
  for (Operation &each : body.without_terminator())
    builder.clone(each, mapping);
  SmallVector<Value> results;
  if (auto loop = dyn_cast<scf::ForallOp>(op))
    results = insertSlices(loop, builder, mapping);
  for (Value yielded : body.getTerminator()->getOperands())
    results.push_back(mapping.lookupOrDefault(yielded));
  op->replaceAllUsesWith(results);
  op->erase();
}

static bool canInline(Operation *op, Region &region, size_t arguments) {
  return region.hasOneBlock() && region.getNumArguments() == arguments &&
         region.front().mightHaveTerminator() &&
         (isa<scf::ForallOp>(op) ||
          region.front().getTerminator()->getOperandTypes() ==
              op->getResultTypes());
}

/// Offers the first trip alone, and the second where the bounds are constants.
static void offerTrips(Candidate &candidate, LoopLikeOpInterface loop) {
  auto counters = loop.getLoopInductionVars();
  auto starts = loop.getLoopLowerBounds();
  auto steps = loop.getLoopSteps();
  Region &region = *loop.getLoopRegions().front();
  if (!counters || !starts || !steps ||
      !canInline(loop, region, counters->size() + loop.getInits().size()))
    return;
  for (uint64_t trip : {0, 1})
    candidate.offer([=, &region]() mutable {
      SmallVector<Value> arguments;
      for (auto [counter, start, step] :
           llvm::zip(*counters, *starts, *steps)) {
        std::optional<int64_t> first = getConstantIntValue(start);
        uint64_t distance = trip * getConstantIntValue(step).value_or(0);
        arguments.push_back(
            first ? makeConstant(loop, counter.getType(), *first + distance)
                  : cast<Value>(start));
      }
      llvm::append_range(arguments, loop.getInits());
      inlineBody(loop, region.front(), arguments);
    });
}

static void offerCallee(Candidate &candidate, func::CallOp call) {
  auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
      call, call.getCalleeAttr());
  if (!callee || callee == candidate.function || callee->isAncestor(call) ||
      !canInline(call, callee.getBody(), call.getNumOperands()))
    return;
  candidate.offer([=, &candidate]() mutable {
    inlineBody(call, callee.front(), call.getOperands());
    if (SymbolTable::symbolKnownUseEmpty(callee, *candidate.program))
      callee.erase();
  });
}

void reducers::unwrapRegions(Candidate &candidate) {
  for (Operation *op : findEditableOps(*candidate.program)) {
    if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
      offerTrips(candidate, loop);
    if (auto call = dyn_cast<func::CallOp>(op))
      offerCallee(candidate, call);
    for (Region &region : op->getRegions())
      if (canInline(op, region, 0))
        candidate.offer([op, &region] { inlineBody(op, region.front(), {}); });
  }
}

/// Every trip sees the initial value, and so do the users of the loop.
static void dropCarriedValue(scf::ForOp loop, unsigned index) {
  SmallVector<Value> inits(loop.getInitArgs());
  loop.getRegionIterArgs()[index].replaceAllUsesWith(inits[index]);
  loop.getBody()->eraseArgument(loop.getNumInductionVars() + index);
  loop.getBody()->getTerminator()->eraseOperand(index);
  Value dropped = inits[index];
  inits.erase(inits.begin() + index);

  OpBuilder builder(loop);
  auto smaller =
      scf::ForOp::create(builder, loop.getLoc(), loop.getLowerBound(),
                         loop.getUpperBound(), loop.getStep(), inits);
  smaller->setAttrs(loop->getAttrs());
  smaller.getRegion().takeBody(loop.getRegion());
  SmallVector<Value> results(smaller.getResults());
  results.insert(results.begin() + index, dropped);
  loop.replaceAllUsesWith(results);
  loop.erase();
}

void reducers::dropCarriedValues(Candidate &candidate) {
  for (scf::ForOp loop : findEditable<scf::ForOp>(candidate))
    for (unsigned index = 0; index < loop.getNumResults(); ++index)
      candidate.offer([=] { dropCarriedValue(loop, index); });
}
