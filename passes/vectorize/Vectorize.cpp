// What both forms of vector code require of an op, and the choice between them.

#include "tilefuzz/Vectorize.h"

#include "passes/common/Aliasing.h"
#include "passes/vectorize/Forms.h"

using namespace mlir;
using namespace tilefuzz;
using linalg::LinalgOp;

static AffineMap getOutputMap(LinalgOp op) {
  return op.getMatchingIndexingMap(op.getDpsInitOperand(0));
}

SmallVector<unsigned> tilefuzz::getLoops(AffineMap map) {
  return llvm::map_to_vector(map.getResults(), [](AffineExpr index) {
    return cast<AffineDimExpr>(index).getPosition();
  });
}

SmallVector<unsigned> tilefuzz::getOutputLoops(LinalgOp op) {
  return getLoops(getOutputMap(op));
}

SmallVector<unsigned> tilefuzz::getReductionLoops(LinalgOp op) {
  AffineMap output = getOutputMap(op);
  return llvm::filter_to_vector(
      llvm::seq(op.getNumLoops()),
      [&](unsigned loop) { return !output.isFunctionOfDim(loop); });
}

/// Whether `index` is `loop` plus terms that do not depend on it.
static bool stepsByOne(AffineExpr index, unsigned loop) {
  if (auto dim = dyn_cast<AffineDimExpr>(index))
    return dim.getPosition() == loop;
  if (index.getKind() != AffineExprKind::Add)
    return false;
  AffineExpr lhs = cast<AffineBinaryOpExpr>(index).getLHS();
  AffineExpr rhs = cast<AffineBinaryOpExpr>(index).getRHS();
  return (stepsByOne(lhs, loop) && !rhs.isFunctionOfDim(loop)) ||
         (stepsByOne(rhs, loop) && !lhs.isFunctionOfDim(loop));
}

bool tilefuzz::isContiguousAlong(LinalgOp op, OpOperand *operand,
                                 unsigned loop) {
  auto memref = dyn_cast<MemRefType>(operand->get().getType());
  if (memref && !memref.isLastDimUnitStride())
    return false;
  ArrayRef<AffineExpr> indices =
      op.getMatchingIndexingMap(operand).getResults();
  return !indices.empty() && stepsByOne(indices.back(), loop) &&
         llvm::none_of(indices.drop_back(), [&](AffineExpr index) {
           return index.isFunctionOfDim(loop);
         });
}

static bool isPlainOperand(Type type) {
  if (auto memref = dyn_cast<MemRefType>(type))
    return memref.isStrided();
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return !tensor.getEncoding();
  return !isa<ShapedType>(type);
}

static std::optional<Declined> checkStructure(LinalgOp op) {
  if (op.getNumDpsInits() == 0 || op.getNumLoops() == 0)
    return decline("it has no output or no loop");
  if ((!op.hasPureBufferSemantics() && !op.hasPureTensorSemantics()) ||
      !llvm::all_of(op->getOperandTypes(), isPlainOperand))
    return decline("its operands are not all strided memrefs or dense tensors");
  if (llvm::is_contained(op.getStaticLoopRanges(), 0))
    return decline("it is empty");
  for (OpOperand &init : op.getDpsInitsMutable())
    if (op.getMatchingIndexingMap(&init) != getOutputMap(op) ||
        !getOutputMap(op).isProjectedPermutation())
      return decline("its outputs do not share a projected permutation");
  for (Operation &scalar : *op.getBlock())
    if (scalar.getNumRegions() != 0 || !isMemoryEffectFree(&scalar))
      return decline("'" + scalar.getName().getStringRef() +
                     "' has a region or touches memory");
  return std::nullopt;
}

/// Vector code reorders the iterations, so none may see another's write
/// through a second operand.
static std::optional<Declined> checkOverlap(LinalgOp op, bool mayAliasArgs) {
  for (OpOperand &init : op.getDpsInitsMutable()) {
    for (OpOperand &other : op->getOpOperands()) {
      if (&other == &init || !isa<MemRefType>(other.get().getType()) ||
          !mayAlias(init.get(), other.get(), mayAliasArgs))
        continue;
      bool inPlace = op.isDpsInput(&other) && getReductionLoops(op).empty() &&
                     isSameView(init.get(), other.get()) &&
                     op.getMatchingIndexingMap(&other) == getOutputMap(op);
      if (!inPlace)
        return decline("operand " + Twine(other.getOperandNumber()) +
                       " may overlap an output");
    }
  }
  return std::nullopt;
}

PlanOr<VectorizationPlan>
tilefuzz::planVectorization(LinalgOp op, const VectorizationOptions &options) {
  if (std::optional<Declined> declined = checkStructure(op))
    return *declined;
  if (std::optional<Declined> declined = checkOverlap(op, options.mayAliasArgs))
    return *declined;
  PlanOr<OuterProductForm> products = matchOuterProducts(op, options);
  if (products)
    return VectorizationPlan{op, *products, options.scalable};
  PlanOr<LaneForm> lanes = matchLanes(op);
  if (!lanes)
    return decline(products.declined().reason + ", and " +
                   lanes.declined().reason);
  for (Type type : op.getBlock()->getArgumentTypes())
    lanes->lanes = limitLanes(lanes->lanes, type, options.scalable);
  return VectorizationPlan{op, *lanes, options.scalable};
}

VectorizationResult
tilefuzz::applyVectorization(RewriterBase &rewriter,
                             const VectorizationPlan &plan) {
  LinalgOp op = plan.op;
  rewriter.setInsertionPoint(op);
  LoopNest nest(rewriter, op, plan.scalable);
  if (const auto *products = std::get_if<OuterProductForm>(&plan.form))
    emitOuterProducts(nest, *products);
  else
    emitLanes(nest, std::get<LaneForm>(plan.form));

  for (auto [result, output] : llvm::zip_first(op->getResults(), nest.outputs))
    rewriter.replaceAllUsesWith(result, output.value);
  rewriter.setInsertionPointAfter(op);
  rewriter.eraseOp(op);
  return std::move(nest.result);
}
