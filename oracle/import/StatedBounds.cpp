#include "oracle/import/StatedBounds.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace tilefuzz;

/// The index that `op` bounds: its operand, or a size of that. Null if neither.
static Value getBounded(OpBuilder &builder, Operation *op) {
  Value source = op->getOperand(0);
  auto dim = op->getAttrOfType<IntegerAttr>("dim");
  if (!dim)
    return source.getType().isIndex() ? source : nullptr;
  if (isa<RankedTensorType>(source.getType()))
    return tensor::DimOp::create(builder, op->getLoc(), source, dim.getInt());
  if (isa<MemRefType>(source.getType()))
    return memref::DimOp::create(builder, op->getLoc(), source, dim.getInt());
  return nullptr;
}

static void clampBound(Operation *op, bool isUpper) {
  OpBuilder builder(op->getContext());
  builder.setInsertionPointAfter(op);
  Location at = op->getLoc();
  Value tightest = getBounded(builder, op);
  if (!tightest)
    return;
  // An upper bound lies above the value, unless it is in terms of vscale.
  if (isUpper && !op->hasAttr("scalable"))
    tightest = arith::AddIOp::create(
        builder, at, tightest, arith::ConstantIndexOp::create(builder, at, 1));
  Value bound = op->getResult(0);
  Value clamped =
      isUpper ? Value(arith::MinSIOp::create(builder, at, bound, tightest))
              : Value(arith::MaxSIOp::create(builder, at, bound, tightest));
  bound.replaceAllUsesExcept(clamped, clamped.getDefiningOp());
  op->setAttr(clampedBoundMark, builder.getUnitAttr());
}

void tilefuzz::clampStatedBounds(ModuleOp module) {
  module.walk([](Operation *op) {
    if (op->getName().getStringRef() != "test.reify_bound" ||
        !op->isRegistered() || op->hasAttr(clampedBoundMark))
      return;
    auto kind = op->getAttrOfType<StringAttr>("type");
    if (!kind || kind == "EQ")
      return;
    op->getContext()
        ->loadDialect<arith::ArithDialect, memref::MemRefDialect,
                      tensor::TensorDialect>();
    clampBound(op, kind == "UB");
  });
}
