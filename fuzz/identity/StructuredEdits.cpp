// Cures for structured ops and the arithmetic in them.

#include "fuzz/identity/Edits.h"

#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace tilefuzz;
using linalg::GenericOp;

/// Replaces a named op by a generic one, which scripts match in its place.
static GenericOp makeGeneric(RewriterBase &rewriter, Operation *op) {
  auto named = dyn_cast<linalg::LinalgOp>(op);
  if (!named || isa<GenericOp>(op))
    return dyn_cast<GenericOp>(op);
  auto generic = GenericOp::create(rewriter, op->getLoc(), op->getResultTypes(),
                                   named.getDpsInputs(), named.getDpsInits(),
                                   named.getIndexingMapsArray(),
                                   named.getIteratorTypesArray());
  generic.getRegion().takeBody(op->getRegion(0));
  for (NamedAttribute attribute : op->getDiscardableAttrs())
    if (isa<UnitAttr>(attribute.getValue()))
      generic->setDiscardableAttr(attribute.getName(), attribute.getValue());
  rewriter.replaceOp(op, generic);
  rewriter.setInsertionPoint(generic);
  return generic;
}

static void setMaps(GenericOp op, ArrayRef<AffineMap> maps) {
  op.setIndexingMapsAttr(Builder(op).getAffineMapArrayAttr(maps));
}

bool edits::generalize(RewriterBase &rewriter, Operation *op) {
  return !isa<GenericOp>(op) && makeGeneric(rewriter, op);
}

bool edits::zeroMapResults(RewriterBase &rewriter, Operation *op,
                           MapKind kind) {
  GenericOp generic = makeGeneric(rewriter, op);
  if (!generic)
    return false;
  SmallVector<AffineMap> maps = generic.getIndexingMapsArray();
  for (AffineMap &map : maps) {
    SmallVector<AffineExpr> results(map.getResults());
    for (AffineExpr &result : results)
      if (getMapKind(result) == kind)
        result = rewriter.getAffineConstantExpr(0);
    map = AffineMap::get(map.getNumDims(), 0, results, map.getContext());
  }
  setMaps(generic, maps);
  return true;
}

bool edits::dropBroadcasts(RewriterBase &rewriter, Operation *op) {
  GenericOp generic = makeGeneric(rewriter, op);
  if (!generic)
    return false;
  for (int64_t index = generic.getNumDpsInputs() - 1; index >= 0; --index) {
    BlockArgument element = generic.getBody()->getArgument(index);
    if (!isBroadcast(generic, generic->getOpOperand(index)))
      continue;
    Value one = makeOne(rewriter, generic.getLoc(), element.getType());
    if (!one)
      continue;
    element.replaceAllUsesWith(one);
    SmallVector<AffineMap> maps = generic.getIndexingMapsArray();
    maps.erase(maps.begin() + index);
    generic.getInputsMutable().erase(index);
    generic.getBody()->eraseArgument(index);
    setMaps(generic, maps);
  }
  return true;
}

/// Gives `op` `replacement` for `operand`. If that is an output, `restore` is
/// given what the op computed, and gives what its users get.
static void replaceOperand(RewriterBase &rewriter, linalg::LinalgOp op,
                           OpOperand &operand, Value replacement,
                           llvm::function_ref<Value(Value)> restore) {
  operand.set(replacement);
  if (!op.isDpsInit(&operand))
    return;
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointAfter(op);
  if (isa<MemRefType>(replacement.getType())) {
    restore(replacement);
    return;
  }
  OpResult result = op.getTiedOpResult(&operand);
  result.setType(replacement.getType());
  Value restored = restore(result);
  result.replaceAllUsesExcept(restored, restored.getDefiningOp());
}

static Value transposeInto(OpBuilder &builder, Value source, Value destination,
                           ArrayRef<int64_t> permutation) {
  auto transpose = linalg::TransposeOp::create(builder, source.getLoc(), source,
                                               destination, permutation);
  return transpose->getNumResults() ? transpose->getResult(0) : destination;
}

bool edits::transposeOperands(RewriterBase &rewriter, Operation *op) {
  GenericOp generic = makeGeneric(rewriter, op);
  if (!generic)
    return false;
  SmallVector<AffineMap> maps = generic.getIndexingMapsArray();
  for (auto [operand, map] : llvm::zip(generic->getOpOperands(), maps)) {
    AffineMap usual = getUsualMap(generic, operand);
    if (usual == map)
      continue;
    Value old = operand.get();
    auto type = cast<ShapedType>(old.getType());
    SmallVector<int64_t> permutation;
    SmallVector<OpFoldResult> sizes;
    for (AffineExpr result : usual.getResults()) {
      int64_t dim = permutation.emplace_back(*map.getResultPosition(result));
      sizes.push_back(type.isDynamicDim(dim)
                          ? OpFoldResult(getSize(rewriter, old, dim))
                          : rewriter.getIndexAttr(type.getDimSize(dim)));
    }
    Value fresh =
        isa<TensorType>(type)
            ? Value(tensor::EmptyOp::create(rewriter, old.getLoc(), sizes,
                                            type.getElementType()))
            : memref::AllocOp::create(rewriter, old.getLoc(), sizes,
                                      type.getElementType());
    map = usual;
    replaceOperand(rewriter, generic, operand,
                   transposeInto(rewriter, old, fresh, permutation),
                   [&](Value computed) {
                     return transposeInto(rewriter, computed, old,
                                          invertPermutationVector(permutation));
                   });
  }
  setMaps(generic, maps);
  return true;
}

bool edits::castToKnownShapes(RewriterBase &rewriter, Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured)
    return false;
  auto castTo = [&](Type type, Value value) -> Value {
    if (isa<TensorType>(type))
      return tensor::CastOp::create(rewriter, op->getLoc(), type, value);
    return memref::CastOp::create(rewriter, op->getLoc(), type, value);
  };
  for (OpOperand &operand : op->getOpOperands()) {
    SmallVector<int64_t> shape = getKnownShape(structured, operand);
    if (shape == structured.getShape(&operand))
      continue;
    auto type = cast<ShapedType>(operand.get().getType());
    ShapedType known = type.clone(shape);
    replaceOperand(rewriter, structured, operand, castTo(known, operand.get()),
                   [&](Value computed) { return castTo(type, computed); });
  }
  return true;
}

bool edits::ignoreInit(RewriterBase &rewriter, Operation *op) {
  GenericOp generic = makeGeneric(rewriter, op);
  if (!generic)
    return false;
  for (BlockArgument element : generic.getRegionOutputArgs())
    if (Value one = makeOne(rewriter, generic.getLoc(), element.getType()))
      element.replaceAllUsesWith(one);
  return true;
}

bool edits::zeroIndices(RewriterBase &rewriter, Operation *op) {
  Value zero = arith::ConstantIndexOp::create(rewriter, op->getLoc(), 0);
  for (OpOperand &operand : op->getOpOperands())
    if (isComputedIndex(operand.get()))
      operand.set(zero);
  op->walk([&](linalg::IndexOp index) { rewriter.replaceOp(index, zero); });
  return true;
}

/// An addition or a signed conversion, in place of `op`.
static Value makePlainArithmetic(OpBuilder &builder, Operation *op) {
  Location location = op->getLoc();
  Type type = op->getResultTypes().front();
  SmallVector<Value> alike = llvm::filter_to_vector(
      op->getOperands(), [&](Value each) { return each.getType() == type; });
  bool isFloat = isa<FloatType>(getElementTypeOrSelf(type));
  if (alike.size() == 1)
    return alike[0];
  if (alike.size() > 1 && isFloat)
    return arith::AddFOp::create(builder, location, alike[0], alike[1]);
  if (alike.size() > 1)
    return arith::AddIOp::create(builder, location, alike[0], alike[1]);
  if (op->getNumOperands() != 1)
    return edits::makeOne(builder, location, type);
  Value operand = op->getOperand(0);
  if (isa<arith::ExtUIOp>(op))
    return arith::ExtSIOp::create(builder, location, type, operand);
  if (isa<arith::FPToUIOp>(op))
    return arith::FPToSIOp::create(builder, location, type, operand);
  if (isFloat && isa<IntegerType>(getElementTypeOrSelf(operand)))
    return arith::SIToFPOp::create(builder, location, type, operand);
  return edits::makeOne(builder, location, type);
}

bool edits::replaceArithmetic(RewriterBase &rewriter, Operation *op) {
  Operation *parent = op->getParentOp();
  if (!op->hasTrait<OpTrait::Elementwise>() || op->getNumResults() != 1 ||
      isa<vector::MaskOp>(parent))
    return false;
  // The body of a named op follows from its name and its attributes.
  if (hasTrigger(op, "in-body unsigned-cast")) {
    if (parent->hasAttr("cast"))
      parent->setAttr("cast",
                      linalg::TypeFnAttr::get(op->getContext(),
                                              linalg::TypeFn::cast_signed));
  } else if (isa<linalg::LinalgOp>(parent)) {
    OpBuilder::InsertionGuard guard(rewriter);
    rewriter.setInsertionPoint(parent);
    makeGeneric(rewriter, parent);
  }
  rewriter.setInsertionPoint(op);
  Value plain = makePlainArithmetic(rewriter, op);
  if (plain)
    rewriter.replaceOp(op, plain);
  return plain != nullptr;
}

bool edits::dropSigns(RewriterBase &rewriter, Operation *op) {
  if (isa<linalg::LinalgOp>(op->getParentOp())) {
    OpBuilder::InsertionGuard guard(rewriter);
    rewriter.setInsertionPoint(op->getParentOp());
    makeGeneric(rewriter, op->getParentOp());
  }
  rewriter.setInsertionPoint(op);
  bool changed = false;
  for (OpOperand &operand : op->getOpOperands())
    if (isa<FloatType>(getElementTypeOrSelf(operand.get()))) {
      operand.set(math::AbsFOp::create(rewriter, op->getLoc(), operand.get()));
      changed = true;
    }
  return changed;
}

/// The copy takes the op's place in a script, which removing it would not do.
bool edits::copyInstead(RewriterBase &rewriter, Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  auto source = llvm::find_if(op->getOperands(), [](Value operand) {
    return isa<RankedTensorType>(operand.getType()) &&
           isa_and_present<LoopLikeOpInterface>(operand.getDefiningOp());
  });
  if (!structured || source == op->operand_end())
    return false;
  Value copied = *source;
  Value init = tensor::EmptyOp::create(rewriter, op->getLoc(), copied.getType(),
                                       getDynamicSizes(rewriter, copied));
  Operation *copy =
      linalg::CopyOp::create(rewriter, op->getLoc(), copied, init);
  for (NamedAttribute mark : op->getDiscardableAttrs())
    if (isa<UnitAttr>(mark.getValue()))
      copy->setDiscardableAttr(mark.getName(), mark.getValue());
  return removeOp(rewriter, op);
}

bool edits::runInOrder(RewriterBase &rewriter, Operation *op) {
  GenericOp generic = makeGeneric(rewriter, op);
  if (generic)
    generic.setIteratorTypesAttr(rewriter.getArrayAttr(SmallVector<Attribute>(
        generic.getNumLoops(),
        linalg::IteratorTypeAttr::get(rewriter.getContext(),
                                      utils::IteratorType::reduction))));
  return generic != nullptr;
}
