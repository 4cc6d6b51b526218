// Bounding boxes, and the bookkeeping that follows a change of buffer.

#include "passes/common/BufferViews.h"

#include "passes/common/Aliasing.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace mlir;
using namespace tilefuzz;

/// A box above this many elements would waste more than hoisting it saves.
static constexpr uint64_t maxBoxElements = 1 << 24;

/// Solving is exponential in the worst case, so it sees only so many values.
static constexpr unsigned maxValuesInBound = 32;

/// Value bounds have no model of the `arith` minimum ops.
static std::optional<int64_t> getBoundOfMinimum(Value size) {
  Operation *op = size.getDefiningOp();
  if (!isa_and_nonnull<arith::MinSIOp, arith::MinUIOp>(op))
    return std::nullopt;
  std::optional<int64_t> least;
  for (Value operand : op->getOperands()) {
    std::optional<int64_t> bound = getConstantIntValue(operand);
    if (bound && *bound >= 0 && (!least || *bound < *least))
      least = bound;
  }
  return least;
}

std::optional<int64_t> tilefuzz::getUpperBound(OpFoldResult size) {
  if (std::optional<int64_t> constant = getConstantIntValue(size))
    return constant;
  if (std::optional<int64_t> bound = getBoundOfMinimum(cast<Value>(size)))
    return bound;
  // The default condition stops at the first bound, which may not be the least.
  unsigned visited = 0;
  auto stop = [&](Value, std::optional<int64_t>, ValueBoundsConstraintSet &) {
    return ++visited > maxValuesInBound;
  };
  return ValueBoundsConstraintSet::computeConstantBound(
      presburger::BoundType::UB, size, stop, /*closedUB=*/true);
}

SmallVector<int64_t> tilefuzz::getBoundingShape(ArrayRef<int64_t> shape,
                                                ValueRange dynamicSizes) {
  SmallVector<int64_t> box(shape);
  // No subview can be taken of an empty memref.
  if (llvm::is_contained(shape, 0))
    return box;
  uint64_t elements = 1;
  auto nextSize = dynamicSizes.begin();
  for (int64_t &size : box) {
    if (ShapedType::isDynamic(size)) {
      std::optional<int64_t> bound = getUpperBound(*nextSize++);
      if (!bound)
        continue;
      size = std::max<int64_t>(*bound, 1);
    }
    elements = llvm::SaturatingMultiply<uint64_t>(elements, size);
  }
  return elements <= maxBoxElements ? box : SmallVector<int64_t>(shape);
}

SmallVector<Value> tilefuzz::getUnboundedSizes(ArrayRef<int64_t> box,
                                               ArrayRef<OpFoldResult> sizes) {
  SmallVector<Value> unbounded;
  for (auto [bound, size] : llvm::zip_equal(box, sizes))
    if (ShapedType::isDynamic(bound))
      unbounded.push_back(cast<Value>(size));
  return unbounded;
}

Value tilefuzz::createPartialView(OpBuilder &builder, Value box,
                                  ArrayRef<OpFoldResult> sizes) {
  SmallVector<OpFoldResult> zeros(sizes.size(), builder.getIndexAttr(0));
  SmallVector<OpFoldResult> ones(sizes.size(), builder.getIndexAttr(1));
  return memref::SubViewOp::create(builder, box.getLoc(), box, zeros, sizes,
                                   ones);
}

Value tilefuzz::findSizeOperand(Value memref, unsigned dim) {
  memref = skipCasts(memref);
  auto type = dyn_cast<MemRefType>(memref.getType());
  if (!type || !type.isDynamicDim(dim))
    return nullptr;
  unsigned index = type.getDynamicDimIndex(dim);
  if (auto alloc = memref.getDefiningOp<memref::AllocOp>())
    return alloc.getDynamicSizes()[index];
  if (auto view = memref.getDefiningOp<memref::SubViewOp>())
    return view.getSizes()[index];
  return nullptr;
}

OpFoldResult tilefuzz::createSize(OpBuilder &builder, Value memref,
                                  unsigned dim) {
  auto type = cast<MemRefType>(memref.getType());
  if (!type.isDynamicDim(dim))
    return builder.getIndexAttr(type.getDimSize(dim));
  if (Value size = findSizeOperand(memref, dim))
    return size;
  Location loc = memref.getLoc();
  auto source = dyn_cast<MemRefType>(skipCasts(memref).getType());
  if (source && !source.isDynamicDim(dim))
    return Value(
        arith::ConstantIndexOp::create(builder, loc, source.getDimSize(dim)));
  return Value(memref::DimOp::create(builder, loc, memref, dim));
}

bool tilefuzz::canChangeLayout(Value memref) {
  return llvm::all_of(memref.getUses(), [](OpOperand &use) {
    Operation *user = use.getOwner();
    if (isa<memref::SubViewOp, memref::CastOp>(user))
      return isa<MemRefType>(user->getResult(0).getType()) &&
             canChangeLayout(user->getResult(0));
    if (isa<memref::StoreOp, affine::AffineStoreOp>(user))
      return use.getOperandNumber() != 0;
    return isa<linalg::LinalgOp, memref::CopyOp, memref::DimOp, memref::LoadOp,
               affine::AffineLoadOp, vector::TransferReadOp,
               vector::TransferWriteOp>(user);
  });
}

/// The type with the shape of `old`, and the layout that is left of `layout`
/// without the `dropped` dimensions.
static MemRefType withLayout(Type old, MemRefType layout,
                             const llvm::SmallBitVector &dropped) {
  auto [allStrides, offset] = layout.getStridesAndOffset();
  SmallVector<int64_t> strides;
  for (auto [dim, stride] : llvm::enumerate(allStrides))
    if (!dropped.test(dim))
      strides.push_back(stride);
  return MemRefType::get(
      cast<MemRefType>(old).getShape(), layout.getElementType(),
      StridedLayoutAttr::get(old.getContext(), offset, strides),
      layout.getMemorySpace());
}

/// Takes the subview or cast `view` of `source` instead.
static Value recreateView(OpBuilder &builder, Operation *view, Value source) {
  auto sourceType = cast<MemRefType>(source.getType());
  Type old = view->getResult(0).getType();
  auto subview = dyn_cast<memref::SubViewOp>(view);
  if (!subview) {
    llvm::SmallBitVector none(sourceType.getRank());
    return memref::CastOp::create(builder, view->getLoc(),
                                  withLayout(old, sourceType, none), source);
  }
  MemRefType unreduced = memref::SubViewOp::inferResultType(
      sourceType, subview.getStaticOffsets(), subview.getStaticSizes(),
      subview.getStaticStrides());
  return memref::SubViewOp::create(
      builder, view->getLoc(),
      withLayout(old, unreduced, subview.getDroppedDims()), source,
      subview.getMixedOffsets(), subview.getMixedSizes(),
      subview.getMixedStrides());
}

void tilefuzz::replaceMemRef(RewriterBase &rewriter, Value from, Value to) {
  OpBuilder::InsertionGuard guard(rewriter);
  for (Operation *user : llvm::to_vector(from.getUsers())) {
    if (!isa<memref::SubViewOp, memref::CastOp>(user))
      continue;
    rewriter.setInsertionPoint(user);
    replaceMemRef(rewriter, user->getResult(0),
                  recreateView(rewriter, user, to));
    rewriter.eraseOp(user);
  }
  rewriter.replaceAllUsesWith(from, to);
}
