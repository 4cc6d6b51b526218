// The loops, masks and transfers that both forms of vector code are made of.

#include "passes/vectorize/LoopNest.h"

#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace tilefuzz;

static bool isTensor(const Access &access) {
  return isa<TensorType>(access.value.getType());
}

LoopNest::LoopNest(OpBuilder &builder, linalg::LinalgOp op, bool scalable)
    : builder(builder), op(op), loc(op.getLoc()), scalable(scalable) {
  positions.assign(op.getNumLoops(), getIndex(0));
  for (unsigned loop = 0; loop < op.getNumLoops(); ++loop)
    sizes.push_back(emitSize(loop));
  for (OpOperand &init : op.getDpsInitsMutable())
    outputs.push_back(getAccess(&init));
}

OpFoldResult LoopNest::emitSize(unsigned loop) {
  Value source;
  unsigned sourceDim = 0;
  for (OpOperand &operand : op->getOpOperands()) {
    std::optional<unsigned> dim =
        op.getMatchingIndexingMap(&operand).getResultPosition(
            builder.getAffineDimExpr(loop));
    if (!dim)
      continue;
    if (int64_t size = op.getShape(&operand)[*dim]; ShapedType::isStatic(size))
      return builder.getIndexAttr(size);
    source = operand.get();
    sourceDim = *dim;
  }
  if (isa<TensorType>(source.getType()))
    return tensor::DimOp::create(builder, loc, source, getIndex(sourceDim))
        .getResult();
  return memref::DimOp::create(builder, loc, source, getIndex(sourceDim))
      .getResult();
}

Value LoopNest::getSize(unsigned loop) {
  if (auto value = dyn_cast<Value>(sizes[loop]))
    return value;
  return getIndex(*getConstantIntValue(sizes[loop]));
}

Value LoopNest::getConstant(TypedAttr value) {
  Value &constant = constants[value];
  if (constant)
    return constant;
  OpBuilder::InsertionGuard guard(builder);
  if (lastConstant)
    builder.setInsertionPointAfter(lastConstant);
  lastConstant = arith::ConstantOp::create(builder, loc, value);
  return constant = lastConstant->getResult(0);
}

Value LoopNest::getIndex(int64_t value) {
  return getConstant(builder.getIndexAttr(value));
}

void LoopNest::emitLoop(unsigned loop, Value step,
                        MutableArrayRef<Access> written,
                        function_ref<void()> body) {
  MutableArrayRef<Access> carried =
      written.take_front(isTensor(written.front()) ? written.size() : 0);
  auto getValues = [&] {
    return llvm::map_to_vector(carried, [](Access &a) { return a.value; });
  };
  auto setValues = [&](ValueRange values) {
    for (auto [access, value] : llvm::zip_equal(carried, values))
      access.value = value;
  };

  Value size = getSize(loop);
  auto forOp =
      scf::ForOp::create(builder, loc, getIndex(0), size, step, getValues());
  result.loops.push_back(forOp);
  builder.setInsertionPointToStart(forOp.getBody());
  positions[loop] = forOp.getInductionVar();
  setValues(forOp.getRegionIterArgs());
  body();
  if (!carried.empty())
    scf::YieldOp::create(builder, loc, getValues());
  builder.setInsertionPointAfter(forOp);
  setValues(forOp.getResults());
}

void LoopNest::emitLoops(ArrayRef<unsigned> loops,
                         MutableArrayRef<Access> written,
                         function_ref<void()> body) {
  if (loops.empty())
    return body();
  emitLoop(loops.front(), getIndex(1), written,
           [&] { emitLoops(loops.drop_front(), written, body); });
}

Access LoopNest::getAccess(OpOperand *operand) {
  return {operand->get(), op.getMatchingIndexingMap(operand)};
}

SmallVector<Value> LoopNest::emitIndices(const Access &access) {
  return llvm::map_to_vector(access.map.getResults(), [&](AffineExpr index) {
    return affine::expandAffineExpr(builder, loc, index, positions, {});
  });
}

Value LoopNest::load(const Access &from) {
  if (isTensor(from))
    return tensor::ExtractOp::create(builder, loc, from.value,
                                     emitIndices(from));
  if (isa<MemRefType>(from.value.getType()))
    return memref::LoadOp::create(builder, loc, from.value, emitIndices(from));
  return from.value;
}

void LoopNest::store(Value scalar, Access &to) {
  if (isTensor(to))
    to.value = tensor::InsertOp::create(builder, loc, scalar, to.value,
                                        emitIndices(to));
  else
    memref::StoreOp::create(builder, loc, scalar, to.value, emitIndices(to));
}

static AffineMapAttr getMinorIdentity(const Access &access, VectorType type) {
  return AffineMapAttr::get(AffineMap::getMinorIdentityMap(
      access.map.getNumResults(), type.getRank(), type.getContext()));
}

/// The mask keeps every transfer in bounds.
static ArrayAttr getInBounds(OpBuilder &builder, VectorType type) {
  return builder.getBoolArrayAttr(SmallVector<bool>(type.getRank(), true));
}

Value LoopNest::read(const Access &from, Value mask) {
  Type element = getElementTypeOrSelf(from.value);
  VectorType type = cast<VectorType>(mask.getType()).clone(element);
  SmallVector<Value> indices = emitIndices(from);
  return vector::TransferReadOp::create(
      builder, loc, type, from.value, indices, getMinorIdentity(from, type),
      getConstant(builder.getZeroAttr(element)), mask,
      getInBounds(builder, type));
}

void LoopNest::write(Value vector, Access &to, Value mask) {
  auto type = cast<VectorType>(vector.getType());
  auto transfer = vector::TransferWriteOp::create(
      builder, loc, vector, to.value, emitIndices(to),
      getMinorIdentity(to, type), mask, getInBounds(builder, type));
  if (isTensor(to))
    to.value = transfer.getResult();
}

Value LoopNest::emitLength(unsigned lanes) {
  Value least = getIndex(lanes);
  if (!scalable)
    return least;
  return arith::MulIOp::create(
      builder, loc, vector::VectorScaleOp::create(builder, loc), least);
}

Value LoopNest::emitRemaining(unsigned loop) {
  return arith::SubIOp::create(builder, loc, getSize(loop), positions[loop]);
}

Value LoopNest::emitMask(ArrayRef<int64_t> shape, ValueRange sizes) {
  return vector::CreateMaskOp::create(
      builder, loc, getVectorType(shape, builder.getI1Type()), sizes);
}

VectorType LoopNest::getVectorType(ArrayRef<int64_t> shape,
                                   Type element) const {
  return VectorType::get(shape, element,
                         SmallVector<bool>(shape.size(), scalable));
}

Value LoopNest::emitVectorForm(Operation *scalar, ValueRange operands) {
  Operation *copy = scalar->clone();
  copy->setOperands(operands);
  Value vector = copy->getResult(0);
  vector.setType(
      cast<VectorType>(operands.front().getType()).clone(vector.getType()));
  builder.insert(copy);
  return vector;
}
