// Reducers of linalg ops. They bring every op as near to a fill or a copy as
// the defect allows, so that what is left of it is a trait.

#include "fuzz/reduce/Reducers.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace tilefuzz;
using linalg::GenericOp;
using linalg::LinalgOp;

/// Scripts may find an op by its attributes.
static void copyTags(Operation *from, Operation *to) {
  for (NamedAttribute tag : from->getDiscardableAttrs())
    if (tag.getName() != linalg::LinalgDialect::kMemoizedIndexingMapsAttrName)
      to->setDiscardableAttr(tag.getName(), tag.getValue());
}

static void replaceOp(Operation *op, Operation *replacement) {
  copyTags(op, replacement);
  op->replaceAllUsesWith(replacement);
  op->erase();
}

/// `type` with other elements, and no layout.
static Type withElements(Type type, Type element) {
  ArrayRef<int64_t> shape = cast<ShapedType>(type).getShape();
  if (isa<MemRefType>(type))
    return MemRefType::get(shape, element);
  return RankedTensorType::get(shape, element);
}

static void offerCopy(Candidate &candidate, LinalgOp op, Value input) {
  Value output = op.getDpsInits().front();
  auto copyTo = [=](Value destination) {
    OpBuilder builder(op);
    replaceOp(
        op, linalg::CopyOp::create(builder, op->getLoc(), input, destination));
  };
  if (input.getType().getTypeID() != output.getType().getTypeID())
    return;
  if (areAlike(input.getType(), output.getType()))
    candidate.offer([=] { copyTo(output); });
  if (candidate.function->isAncestor(op))
    candidate.offer([=, &candidate] {
      copyTo(candidate.addArgument(
          withElements(input.getType(), getElementTypeOrSelf(input))));
    });
}

void reducers::replaceStructuredOps(Candidate &candidate) {
  for (LinalgOp op : findEditable<LinalgOp>(candidate)) {
    if (op.getNumDpsInits() != 1 || isa<linalg::FillOp>(op))
      continue;
    Value output = op.getDpsInits().front();
    if (!getElementType(output.getType()))
      continue;
    candidate.offer([=]() mutable {
      OpBuilder builder(op);
      Value one = makeConstant(op, getElementTypeOrSelf(output), 1);
      replaceOp(op, linalg::FillOp::create(builder, op.getLoc(), one, output));
    });
    for (Value input : op.getDpsInputs())
      if (getElementType(input.getType()))
        offerCopy(candidate, op, input);
  }
}

/// Replaces `op` by a generic with the same body, less the operand `dropped`
/// and the loops that only that one had.
static void rebuild(LinalgOp op, OpOperand *dropped = nullptr) {
  SmallVector<Value> inputs, outputs;
  SmallVector<AffineMap> maps;
  for (OpOperand &operand : op->getOpOperands()) {
    if (&operand == dropped)
      continue;
    (op.isDpsInit(&operand) ? outputs : inputs).push_back(operand.get());
    maps.push_back(op.getMatchingIndexingMap(&operand));
  }
  SmallVector<utils::IteratorType> iterators = op.getIteratorTypesArray();
  if (!op.hasIndexSemantics()) {
    llvm::SmallBitVector unused = getUnusedDimsBitVector(maps);
    for (int loop = unused.find_last(); loop >= 0;
         loop = unused.find_prev(loop))
      iterators.erase(iterators.begin() + loop);
    maps = compressUnusedDims(maps);
  }

  OpBuilder builder(op);
  auto generic =
      GenericOp::create(builder, op.getLoc(),
                        op->getNumResults() ? TypeRange(outputs) : TypeRange(),
                        inputs, outputs, maps, iterators);
  copyTags(op, generic);
  SmallVector<Value> results(generic.getResults());
  if (dropped) {
    BlockArgument argument = op.getMatchingBlockArgument(dropped);
    argument.replaceAllUsesWith(makeConstant(op, argument.getType(), 1));
    op.getBlock()->eraseArgument(argument.getArgNumber());
  }
  if (dropped && op.isDpsInit(dropped)) {
    unsigned number = dropped->getOperandNumber() - op.getNumDpsInputs();
    op.getBlock()->getTerminator()->eraseOperand(number);
    if (op->getNumResults())
      results.insert(results.begin() + number, dropped->get());
  }
  generic.getRegion().takeBody(op->getRegion(0));
  op->replaceAllUsesWith(results);
  op->erase();
}

static void setMap(GenericOp op, OpOperand &operand, AffineMap map) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  maps[operand.getOperandNumber()] = map;
  op.setIndexingMapsAttr(Builder(op).getAffineMapArrayAttr(maps));
}

static void offerSimplerMaps(Candidate &candidate, GenericOp op,
                             OpOperand &operand) {
  AffineMap map = op.getMatchingIndexingMap(&operand);
  auto offer = [&](AffineMap simpler) {
    candidate.offer([=, &operand] { setMap(op, operand, simpler); });
  };
  if (map.isPermutation() && !map.isIdentity())
    offer(AffineMap::getMultiDimIdentityMap(map.getNumDims(), op.getContext()));
  for (AffineExpr result : map.getResults())
    result.walk([&](AffineExpr term) {
      if (auto binary = dyn_cast<AffineBinaryOpExpr>(term))
        for (AffineExpr side : {binary.getLHS(), binary.getRHS()})
          offer(map.replace(term, side, map.getNumDims(), map.getNumSymbols()));
    });

  // Another map may need another shape, and so another operand.
  OpOperand *output = op.getDpsInitOperand(0);
  if (!op.isDpsInput(&operand) || op.isScalar(&operand) ||
      !candidate.function->isAncestor(op))
    return;
  candidate.offer([=, &candidate, &operand]() mutable {
    setMap(op, operand, op.getMatchingIndexingMap(output));
    operand.set(candidate.addArgument(withElements(
        output->get().getType(), getElementTypeOrSelf(operand.get()))));
    rebuild(op);
  });
}

void reducers::simplifyGenerics(Candidate &candidate) {
  for (LinalgOp op : findEditable<LinalgOp>(candidate)) {
    if (isa<linalg::FillOp, linalg::CopyOp>(op) || op.getNumDpsInits() == 0 ||
        op.getBlock()->getNumArguments() != op->getNumOperands() ||
        (op->getNumResults() && op->getNumResults() != op.getNumDpsInits()))
      continue;
    auto generic = dyn_cast<GenericOp>(*op);
    if (!generic) {
      candidate.offer([=] { rebuild(op); });
      continue;
    }
    for (OpOperand &operand : op->getOpOperands()) {
      if (!getElementType(operand.get().getType()))
        continue;
      if (op.isDpsInput(&operand) || op.getNumDpsInits() > 1)
        candidate.offer([=, &operand] { rebuild(op, &operand); });
      offerSimplerMaps(candidate, generic, operand);
    }
  }
}
