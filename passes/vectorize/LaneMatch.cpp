// Finds a loop along which an op's body can run on 1-D vectors.

#include "passes/vectorize/Forms.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace tilefuzz;
using linalg::LinalgOp;

static unsigned getWidth(Type type) {
  return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
}

/// The op that folds the rest of the body into the output, where the order of
/// that does not matter and SVE has the reduction.
static Operation *findCombiner(LinalgOp op) {
  using namespace arith;
  if (op.getNumDpsInits() != 1)
    return nullptr;
  Value output = op.getRegionOutputArgs().front();
  if (!output.hasOneUse() || output.getType().isBF16() ||
      output.getType().isIndex() || !isVectorElement(output.getType()))
    return nullptr;
  Operation *combiner = *output.user_begin();
  if (!isa<AddFOp, MaximumFOp, MinimumFOp, AddIOp, MaxSIOp, MinSIOp, MaxUIOp,
           MinUIOp, AndIOp, OrIOp, XOrIOp>(combiner) ||
      !combiner->hasOneUse() ||
      *combiner->user_begin() != op.getBlock()->getTerminator())
    return nullptr;
  return combiner;
}

/// Follows the values that differ from lane to lane along `loop`. Each must
/// have a vector form, and the widest sets the number of lanes.
static PlanOr<LaneForm> matchLoop(LinalgOp op, unsigned loop,
                                  Operation *combiner) {
  DenseSet<Value> varying;
  unsigned width = 8;
  auto addVarying = [&](Value value) {
    varying.insert(value);
    width = std::max(width, getWidth(value.getType()));
  };

  for (OpOperand &operand : op->getOpOperands()) {
    BlockArgument argument = op.getMatchingBlockArgument(&operand);
    if ((op.isDpsInput(&operand) && argument.use_empty()) ||
        !op.getMatchingIndexingMap(&operand).isFunctionOfDim(loop))
      continue;
    if (!isVectorElement(argument.getType()))
      return decline("SVE has no vectors of the elements of operand " +
                     Twine(operand.getOperandNumber()));
    if (!isContiguousAlong(op, &operand, loop))
      return decline("operand " + Twine(operand.getOperandNumber()) +
                     " is not contiguous along loop " + Twine(loop));
    addVarying(argument);
  }
  for (Operation &scalar : op.getBlock()->without_terminator()) {
    if (auto index = dyn_cast<linalg::IndexOp>(scalar)) {
      if (index.getDim() == loop)
        addVarying(index);
      continue;
    }
    if (llvm::none_of(scalar.getOperands(),
                      [&](Value value) { return varying.contains(value); }))
      continue;
    if (!hasVectorForm(&scalar))
      return decline("'" + scalar.getName().getStringRef() +
                     "' has no vector form in streaming mode");
    addVarying(scalar.getResult(0));
  }
  if (combiner && !varying.contains(combiner->getResult(0)))
    return decline("nothing varies along loop " + Twine(loop));
  return LaneForm{loop, granuleBits / width, combiner};
}

PlanOr<LaneForm> tilefuzz::matchLanes(LinalgOp op) {
  Declined declined = decline("SVE has no such reduction");
  // Lanes that are separate outputs keep the order of every reduction.
  SmallVector<unsigned> outputLoops = getOutputLoops(op);
  if (!outputLoops.empty()) {
    PlanOr<LaneForm> form = matchLoop(op, outputLoops.back(), nullptr);
    if (form)
      return form;
    declined = form.declined();
  }
  Operation *combiner = findCombiner(op);
  if (!combiner)
    return declined;
  SmallVector<unsigned> reductions = getReductionLoops(op);
  for (unsigned loop : llvm::reverse(reductions)) {
    PlanOr<LaneForm> form = matchLoop(op, loop, combiner);
    if (form)
      return form;
    if (outputLoops.empty())
      declined = form.declined();
  }
  return declined;
}
