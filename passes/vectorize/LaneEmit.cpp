// Emits an op's body on masked 1-D vectors. What is the same in every lane
// stays scalar.

#include "passes/vectorize/Forms.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace tilefuzz;

namespace {

class BodyEmitter {
public:
  BodyEmitter(LoopNest &nest, const LaneForm &form, Value mask)
      : nest(nest), builder(nest.builder), loc(nest.loc), form(form),
        mask(mask) {}

  void emit();

private:
  void emitArgument(OpOperand &operand);
  void emitIndex(linalg::IndexOp index);
  void emitOp(Operation &scalar);
  void emitReduction();
  Value broadcast(Value scalar);
  Value getVector(Value original);
  Value fillInactiveLanes(Value vector, TypedAttr filler);

  LoopNest &nest;
  OpBuilder &builder;
  const Location loc;
  const LaneForm &form;
  const Value mask;
  /// What stands for each value of the body. It is in one of the two.
  IRMapping scalars, vectors;
};

} // namespace

Value BodyEmitter::broadcast(Value scalar) {
  return vector::BroadcastOp::create(
      builder, loc, nest.getVectorType(form.lanes, scalar.getType()), scalar);
}

Value BodyEmitter::getVector(Value original) {
  if (Value vector = vectors.lookupOrNull(original))
    return vector;
  return broadcast(scalars.lookupOrDefault(original));
}

Value BodyEmitter::fillInactiveLanes(Value vector, TypedAttr filler) {
  return arith::SelectOp::create(builder, loc, mask, vector,
                                 broadcast(nest.getConstant(filler)));
}

void BodyEmitter::emitArgument(OpOperand &operand) {
  BlockArgument argument = nest.op.getMatchingBlockArgument(&operand);
  if (argument.use_empty())
    return;
  Access access = nest.op.isDpsInput(&operand)
                      ? nest.getAccess(&operand)
                      : nest.outputs[operand.getOperandNumber() -
                                     nest.op.getNumDpsInputs()];
  if (access.map.isFunctionOfDim(form.loop))
    vectors.map(argument, nest.read(access, mask));
  else
    scalars.map(argument, nest.load(access));
}

void BodyEmitter::emitIndex(linalg::IndexOp index) {
  Value position = nest.positions[index.getDim()];
  if (index.getDim() != form.loop)
    return scalars.map(index.getResult(), position);
  Value first = broadcast(position);
  Value lane = vector::StepOp::create(builder, loc, first.getType());
  Value sum = arith::AddIOp::create(builder, loc, first, lane);
  vectors.map(index.getResult(), sum);
}

void BodyEmitter::emitOp(Operation &scalar) {
  if (auto index = dyn_cast<linalg::IndexOp>(scalar))
    return emitIndex(index);
  if (llvm::none_of(scalar.getOperands(),
                    [&](Value value) { return vectors.contains(value); })) {
    builder.clone(scalar, scalars);
    return;
  }
  SmallVector<Value> operands = llvm::map_to_vector(
      scalar.getOperands(), [&](Value value) { return getVector(value); });
  if (isIntegerDivision(&scalar))
    operands[1] = fillInactiveLanes(
        operands[1], builder.getOneAttr(scalar.getResult(0).getType()));
  vectors.map(scalar.getResult(0), nest.emitVectorForm(&scalar, operands));
}

/// The inactive lanes get the neutral element here, because the stock lowering
/// of a masked reduction picks a wrong one for maximumf.
void BodyEmitter::emitReduction() {
  Operation *combiner = form.combiner;
  Value output = nest.op.getRegionOutputArgs().front();
  Value terms =
      getVector(combiner->getOperand(combiner->getOperand(0) == output));
  terms = fillInactiveLanes(terms, *arith::getNeutralElement(combiner));
  // The ordered floating-point sum is illegal in streaming mode.
  auto flags = isa<arith::AddFOp>(combiner) ? arith::FastMathFlags::reassoc
                                            : arith::FastMathFlags::none;
  Value result = vector::ReductionOp::create(
      builder, loc, *linalg::getCombinerOpKind(combiner), terms,
      scalars.lookup(output), flags);
  nest.store(result, nest.outputs.front());
}

void BodyEmitter::emit() {
  for (OpOperand &operand : nest.op->getOpOperands())
    emitArgument(operand);
  Block *body = nest.op.getBlock();
  for (Operation &scalar : body->without_terminator())
    if (&scalar != form.combiner)
      emitOp(scalar);
  if (form.combiner)
    return emitReduction();
  for (auto [result, output] :
       llvm::zip_equal(body->getTerminator()->getOperands(), nest.outputs))
    nest.write(getVector(result), output, mask);
}

void tilefuzz::emitLanes(LoopNest &nest, const LaneForm &form) {
  SmallVector<unsigned> outer = getOutputLoops(nest.op);
  SmallVector<unsigned> inner = getReductionLoops(nest.op);
  if (form.combiner) {
    outer.append(inner);
    inner.clear();
  }
  llvm::erase(outer, form.loop);

  Value length = nest.emitLength(form.lanes);
  nest.emitLoops(outer, nest.outputs, [&] {
    nest.emitLoop(form.loop, length, nest.outputs, [&] {
      Value mask = nest.emitMask(form.lanes, nest.emitRemaining(form.loop));
      nest.emitLoops(inner, nest.outputs,
                     [&] { BodyEmitter(nest, form, mask).emit(); });
    });
  });
}
