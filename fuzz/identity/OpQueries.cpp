// These are asked outside the sandbox, so they must not fold or run a pass.

#include "fuzz/identity/OpQueries.h"

#include "oracle/compiler/TransformScript.h"

#include "mlir/Dialect/ArmSME/IR/ArmSME.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace tilefuzz;
using linalg::LinalgOp;

MapKind tilefuzz::getMapKind(AffineExpr result) {
  if (auto constant = dyn_cast<AffineConstantExpr>(result))
    return constant.getValue() == 0 ? MapKind::Plain : MapKind::Constant;
  MapKind kind = MapKind::Plain;
  result.walk([&](AffineExpr term) {
    auto binary = dyn_cast<AffineBinaryOpExpr>(term);
    if (!binary)
      return;
    auto constant = dyn_cast<AffineConstantExpr>(binary.getRHS());
    MapKind own = MapKind::Div;
    if (term.getKind() == AffineExprKind::Add)
      own = constant ? MapKind::Offset : MapKind::Window;
    else if (term.getKind() == AffineExprKind::Mul)
      own = constant && constant.getValue() < 0 ? MapKind::Reversed
                                                : MapKind::Scaled;
    else if (term.getKind() == AffineExprKind::Mod)
      own = MapKind::Mod;
    kind = std::max(kind, own);
  });
  return kind;
}

std::optional<linalg::ContractionDimensions>
tilefuzz::findContraction(LinalgOp op) {
  if (op.getNumDpsInputs() != 2 || op.getNumDpsInits() != 1 ||
      op.getNumReductionLoops() == 0 ||
      !llvm::all_of(op.getIndexingMapsArray(),
                    [](AffineMap map) { return map.isProjectedPermutation(); }))
    return std::nullopt;
  return linalg::inferContractionDims(op);
}

AffineMap tilefuzz::getUsualMap(LinalgOp op, OpOperand &operand) {
  AffineMap map = op.getMatchingIndexingMap(&operand);
  if (!map.isProjectedPermutation())
    return map;
  SmallVector<unsigned> order;
  if (auto loops = findContraction(op))
    for (ArrayRef<unsigned> group :
         {loops->batch, loops->m, loops->k, loops->n})
      llvm::append_range(order, group);
  auto getRank = [&](AffineExpr result) {
    unsigned loop = cast<AffineDimExpr>(result).getPosition();
    return std::pair(llvm::find(order, loop) - order.begin(), loop);
  };
  SmallVector<AffineExpr> results(map.getResults());
  llvm::sort(results, [&](AffineExpr left, AffineExpr right) {
    return getRank(left) < getRank(right);
  });
  return AffineMap::get(map.getNumDims(), 0, results, map.getContext());
}

bool tilefuzz::isBroadcast(LinalgOp op, OpOperand &operand) {
  return op.getNumReductionLoops() == 0 && op.isDpsInput(&operand) &&
         op.getMatchingIndexingMap(&operand).getNumResults() < op.getNumLoops();
}

SmallVector<int64_t> tilefuzz::getKnownShape(LinalgOp op, OpOperand &operand) {
  SmallVector<int64_t> shape(op.getShape(&operand));
  for (auto [size, result] :
       llvm::zip(shape, op.getMatchingIndexingMap(&operand).getResults()))
    for (OpOperand &other : op->getOpOperands())
      for (auto [otherSize, otherResult] :
           llvm::zip(op.getShape(&other),
                     op.getMatchingIndexingMap(&other).getResults()))
        if (isa<AffineDimExpr>(result) && result == otherResult &&
            ShapedType::isDynamic(size))
          size = otherSize;
  return shape;
}

Value tilefuzz::findMask(Operation *op) {
  if (auto region = dyn_cast<vector::MaskOp>(op->getParentOp());
      region && region.getMaskableOp() == op)
    return region.getMask();
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case<VectorTransferOpInterface, vector::MaskedLoadOp,
            vector::MaskedStoreOp, vector::GatherOp, vector::ScatterOp>(
          [](auto masked) -> Value { return masked.getMask(); })
      .Case(
          [](arm_sme::OuterProductOp product) { return product.getLhsMask(); })
      .Default(Value());
}

SmallVector<OpOperand *> tilefuzz::getDestinations(Operation *op) {
  MutableArrayRef<OpOperand> operands;
  if (auto writer = dyn_cast<DestinationStyleOpInterface>(op))
    operands = writer.getDpsInitsMutable();
  else if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
    operands = loop.getInitsMutable();
  return llvm::to_vector(llvm::make_pointer_range(operands));
}

bool tilefuzz::isComputed(Value value) {
  while (auto slice = value.getDefiningOp<tensor::ExtractSliceOp>())
    value = slice.getSource();
  return isa_and_present<LinalgOp, tensor::PadOp, linalg::PackOp,
                         linalg::UnPackOp>(value.getDefiningOp());
}

bool tilefuzz::isStridedBuffer(Value value) {
  auto type = dyn_cast<MemRefType>(value.getType());
  return type && type.getRank() > 0 && !type.isLastDimUnitStride();
}

bool tilefuzz::isTarget(Operation *op) {
  return llvm::any_of(op->getDiscardableAttrs(), [](NamedAttribute attribute) {
    return attribute.getName().strref().starts_with(handleMark);
  });
}

bool tilefuzz::isOutsideLoops(OpOperand &use) {
  Operation *user =
      use.get().getParentBlock()->findAncestorOpInBlock(*use.getOwner());
  if (!isa_and_present<LoopLikeOpInterface>(user))
    return user == use.getOwner();
  auto findTarget = [](LoopLikeOpInterface loop) {
    return isTarget(loop) ? WalkResult::interrupt() : WalkResult::advance();
  };
  return user->getParentOp()->walk(findTarget).wasInterrupted() &&
         !user->walk(findTarget).wasInterrupted();
}

bool tilefuzz::isComputedIndex(Value index) {
  Operation *definition = index.getDefiningOp();
  return definition && definition->getNumOperands() > 1 &&
         isa<LinalgOp>(definition->getParentOp());
}
