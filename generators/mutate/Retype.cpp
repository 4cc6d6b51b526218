#include "generators/mutate/Retype.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace tilefuzz;

std::vector<Value> tilefuzz::findValues(ModuleOp program) {
  std::vector<Value> values;
  program.walk([&](Block *block) {
    llvm::append_range(values, block->getArguments());
    for (Operation &op : *block)
      llvm::append_range(values, op.getResults());
  });
  return values;
}

ArrayRef<int64_t> tilefuzz::getChangeableShape(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  auto vector = dyn_cast<VectorType>(type);
  if (!shaped || !shaped.hasRank() || (vector && vector.isScalable()))
    return {};
  return shaped.getShape();
}

std::set<int64_t> tilefuzz::findSizes(ModuleOp program) {
  std::set<int64_t> sizes;
  for (Value value : findValues(program))
    for (int64_t size : getChangeableShape(value.getType()))
      if (ShapedType::isStatic(size))
        sizes.insert(size);
  return sizes;
}

static Attribute convertScalar(Attribute scalar, Type type) {
  auto real = dyn_cast<FloatAttr>(scalar);
  auto whole = dyn_cast<IntegerAttr>(scalar);
  if (!type.isIntOrIndexOrFloat() || !(real || whole))
    return scalar;
  double number = real ? real.getValueAsDouble()
                       : whole.getValue().roundToDouble(/*isSigned=*/true);
  if (isa<FloatType>(type))
    return FloatAttr::get(type, number);
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  APInt bits =
      whole ? whole.getValue() : llvm::APIntOps::RoundDoubleToAPInt(number, 64);
  return IntegerAttr::get(type, bits.sextOrTrunc(width));
}

/// The elements are repeated, or cut short, to fill the new shape.
static Attribute convertElements(DenseElementsAttr elements, ShapedType type) {
  if (elements.empty())
    return elements;
  SmallVector<Attribute> numbers;
  for (int64_t index = 0;
       index < (elements.isSplat() ? 1 : type.getNumElements()); ++index)
    numbers.push_back(
        convertScalar(elements.getValues<Attribute>()[index % elements.size()],
                      type.getElementType()));
  return DenseElementsAttr::get(type, numbers);
}

void tilefuzz::retype(Value value, Type type) {
  Type old = value.getType();
  if (old == type)
    return;
  value.setType(type);
  Operation *constant = value.getDefiningOp();
  if (!constant || !constant->hasTrait<OpTrait::ConstantLike>())
    return;
  auto shaped = dyn_cast<ShapedType>(type);
  for (NamedAttribute named : constant->getAttrDictionary()) {
    auto number = dyn_cast<TypedAttr>(named.getValue());
    if (!number || number.getType() != old)
      continue;
    auto elements = dyn_cast<DenseIntOrFPElementsAttr>(number);
    if (!shaped)
      constant->setAttr(named.getName(), convertScalar(number, type));
    else if (elements && shaped.hasStaticShape())
      constant->setAttr(named.getName(), convertElements(elements, shaped));
  }
}

bool tilefuzz::hasImpliedBody(Operation *op) {
  return isa<linalg::LinalgOp>(op) &&
         !isa<linalg::GenericOp, linalg::MapOp, linalg::ReduceOp>(op);
}

static void inferLayout(memref::SubViewOp view) {
  auto source = dyn_cast<MemRefType>(view->getOperand(0).getType());
  ArrayRef<int64_t> shape = view.getType().getShape();
  if (!source || !source.isStrided() ||
      !computeRankReductionMask(view.getStaticSizes(), shape))
    return;
  MemRefType inferred = memref::SubViewOp::inferRankReducedResultType(
      shape, source, view.getStaticOffsets(), view.getStaticSizes(),
      view.getStaticStrides());
  if (inferred.canonicalizeStridedLayout() !=
      view.getType().canonicalizeStridedLayout())
    view.getResult().setType(inferred);
}

/// A result that is computed into an operand has the type of that operand.
static void followOperands(Operation *op) {
  if (auto view = dyn_cast<memref::SubViewOp>(op))
    return inferLayout(view);
  if (auto writer = dyn_cast<DestinationStyleOpInterface>(op))
    for (auto [result, init] :
         llvm::zip(op->getResults(), writer.getDpsInits()))
      if (isa<TensorType>(init.getType()))
        result.setType(init.getType());
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op);
      loop && isa<scf::ForOp, scf::ForallOp>(op))
    for (auto [carried, result, init] : llvm::zip(
             loop.getRegionIterArgs(), op->getResults(), loop.getInits())) {
      Value(carried).setType(init.getType());
      result.setType(init.getType());
    }
}

static void inferSignature(func::FuncOp function) {
  if (function.isExternal())
    return;
  TypeRange results = function.getResultTypes();
  function.walk([&](func::ReturnOp exit) { results = exit.getOperandTypes(); });
  function.setType(FunctionType::get(
      function.getContext(), function.front().getArgumentTypes(), results));
}

void tilefuzz::inferResultTypes(ModuleOp program) {
  program.walk<WalkOrder::PreOrder>(followOperands);
  program.walk(inferSignature);
}

static void askForResultTypes(InferTypeOpInterface op) {
  SmallVector<Type> types;
  if (succeeded(op.inferReturnTypes(
          op.getContext(), std::nullopt, op->getOperands(),
          op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
          op->getRegions(), types)) &&
      !op.isCompatibleReturnTypes(types, op->getResultTypes()))
    for (auto [result, type] : llvm::zip(op->getResults(), types))
      result.setType(type);
}

void tilefuzz::buildImpliedBody(Operation *named) {
  auto op = cast<linalg::LinalgOp>(named);
  if (!op.getRegionBuilder())
    return;
  op->removeDiscardableAttr(
      linalg::LinalgDialect::kMemoizedIndexingMapsAttrName);
  Region &region = op->getRegion(0);
  region.dropAllReferences();
  region.getBlocks().clear();
  Block &body = region.emplaceBlock();
  for (Value operand : op->getOperands())
    body.addArgument(isa<VectorType>(operand.getType())
                         ? operand.getType()
                         : getElementTypeOrSelf(operand),
                     op.getLoc());
  auto builder = ImplicitLocOpBuilder::atBlockBegin(op.getLoc(), &body);
  op.getRegionBuilder()(builder, body, op->getAttrDictionary().getValue(),
                        [&] { return emitError(op.getLoc()); });
}

void tilefuzz::inferAllTypes(ModuleOp program) {
  program.walk<WalkOrder::PreOrder>([](Operation *op) {
    followOperands(op);
    if (auto inferring = dyn_cast<InferTypeOpInterface>(op);
        inferring && op->getNumRegions() == 0)
      askForResultTypes(inferring);
    if (!hasImpliedBody(op))
      return WalkResult::advance();
    buildImpliedBody(op);
    return WalkResult::skip();
  });
  program.walk(inferSignature);
}
