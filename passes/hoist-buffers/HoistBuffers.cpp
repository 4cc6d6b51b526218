// Plans and carries out the hoisting of one allocation.

#include "tilefuzz/HoistBuffers.h"

#include "passes/common/Aliasing.h"
#include "passes/common/BufferViews.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace tilefuzz;

// These two are lists because no trait tells: `affine.parallel` is a loop like
// any other by its interfaces.
static bool isSequentialLoop(Operation *op) {
  return isa<scf::ForOp, scf::WhileOp, affine::AffineForOp>(op);
}

static bool runsAtMostOnce(Operation *op) {
  return isa<scf::IfOp, scf::IndexSwitchOp, scf::ExecuteRegionOp,
             affine::AffineIfOp, memref::AllocaScopeOp>(op);
}

static bool isDefinedIn(Value value, Operation *op) {
  return op->isAncestor(value.getParentRegion()->getParentOp());
}

/// Whether `values` are defined outside `op`, or can be computed there.
static bool areInvariant(ArrayRef<Value> values, Operation *op) {
  llvm::SmallSetVector<Value, 8> needed(llvm::from_range, values);
  for (size_t next = 0; next < needed.size(); ++next) {
    if (!isDefinedIn(needed[next], op))
      continue;
    Operation *definition = needed[next].getDefiningOp();
    if (!definition || definition->getNumRegions() != 0 || !isPure(definition))
      return false;
    needed.insert_range(definition->getOperands());
  }
  return true;
}

/// The values that decide whether `loop` runs at all, if it has such.
static std::optional<SmallVector<Value>> getEntryOperands(Operation *loop) {
  if (auto counted = dyn_cast<scf::ForOp>(loop))
    return {{counted.getLowerBound(), counted.getUpperBound()}};
  if (auto counted = dyn_cast<affine::AffineForOp>(loop))
    return SmallVector<Value>(counted.getControlOperands());
  return std::nullopt;
}

/// Whether it can be told before `outer` that `loop` has no trips.
static bool canTestEntry(Operation *loop, Operation *outer) {
  std::optional<SmallVector<Value>> operands = getEntryOperands(loop);
  return operands && areInvariant(*operands, outer);
}

static bool isAlwaysEntered(Region *region) {
  Operation *op = region->getParentOp();
  if (auto loop = dyn_cast<scf::WhileOp>(op))
    return region == &loop.getBefore();
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  std::optional<APInt> trips = loop ? loop.getStaticTripCount() : std::nullopt;
  return trips && !trips->isZero();
}

/// The regions around `alloc`, up to that of `outer`, that may never run.
static SmallVector<Region *> findSkippable(Operation *alloc, Operation *outer) {
  SmallVector<Region *> regions;
  for (Operation *op = alloc; op != outer; op = op->getParentOp())
    if (!isAlwaysEntered(op->getParentRegion()))
      regions.push_back(op->getParentRegion());
  return regions;
}

/// Overflow flags apart. No trait tells this either.
static bool cannotMakePoison(Operation *op) {
  return !op->hasAttr("isExact") &&
         isa<arith::ConstantOp, arith::AddIOp, arith::SubIOp, arith::MulIOp,
             arith::DivSIOp, arith::DivUIOp, arith::CeilDivSIOp,
             arith::CeilDivUIOp, arith::FloorDivSIOp, arith::RemSIOp,
             arith::RemUIOp, arith::MinSIOp, arith::MinUIOp, arith::MaxSIOp,
             arith::MaxUIOp, arith::AndIOp, arith::OrIOp, arith::CmpIOp,
             arith::SelectOp, arith::IndexCastOp, arith::IndexCastUIOp,
             affine::AffineApplyOp, affine::AffineMinOp, affine::AffineMaxOp,
             vector::VectorScaleOp>(op);
}

/// Whether one of the ops that compute `sizes` may give poison. The copies of
/// those in `outer` have no overflow flags.
static bool mayBePoison(ArrayRef<Value> sizes, Operation *outer) {
  llvm::SmallSetVector<Value, 8> values(llvm::from_range, sizes);
  for (size_t next = 0; next < values.size(); ++next) {
    Operation *op = values[next].getDefiningOp();
    if (!op || isa<ShapedDimOpInterface>(op))
      continue;
    auto flags = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
    if (flags && !outer->isAncestor(op) &&
        (flags.hasNoSignedWrap() || flags.hasNoUnsignedWrap()))
      return true;
    if (!cannotMakePoison(op))
      return true;
    values.insert_range(op->getOperands());
  }
  return false;
}

static PlanOr<SmallVector<memref::DeallocOp>> findFrees(memref::AllocOp alloc) {
  std::optional<SmallVector<OpOperand *>> uses = getLocalUses(alloc);
  if (!uses)
    return decline("it escapes, or is carried by a loop");
  SmallVector<memref::DeallocOp> frees;
  for (OpOperand *use : *uses) {
    if (auto dealloc = dyn_cast<memref::DeallocOp>(use->getOwner()))
      frees.push_back(dealloc);
    else if (hasEffect<MemoryEffects::Free>(use->getOwner(), use->get()))
      return decline("an op other than 'memref.dealloc' frees it");
  }
  return frees;
}

/// An allocation of a poison size is undefined, so it may be added only where
/// the original is known to run.
static bool canGuardSizes(memref::AllocOp alloc, ArrayRef<Value> sizes,
                          Operation *outer) {
  return !mayBePoison(sizes, outer) ||
         llvm::all_of(findSkippable(alloc, outer), [&](Region *region) {
           return canTestEntry(region->getParentOp(), outer);
         });
}

static PlanOr<Operation *> findOutermost(memref::AllocOp alloc,
                                         ArrayRef<Value> sizes) {
  Operation *outermost = nullptr;
  Operation *parent = alloc->getParentOp();
  for (; parent; parent = parent->getParentOp()) {
    if (isSequentialLoop(parent) && areInvariant(sizes, parent) &&
        canGuardSizes(alloc, sizes, parent)) {
      outermost = parent;
      continue;
    }
    // A condition may be what keeps a dynamic size reasonable.
    if (!runsAtMostOnce(parent) || !sizes.empty())
      break;
    if (outermost)
      outermost = parent;
  }
  if (outermost)
    return outermost;
  if (parent && isSequentialLoop(parent))
    return decline(
        areInvariant(sizes, parent)
            ? "its size may be poison where the loop does not run"
            : "its size varies in the loop and has no constant bound");
  if (parent && runsAtMostOnce(parent))
    return decline("its size is dynamic and it is under a condition");
  if (isa_and_nonnull<LoopLikeOpInterface>(parent))
    return decline("each iteration of a parallel loop needs its own");
  return decline("it is not directly in a sequential loop");
}

PlanOr<BufferHoistingPlan>
tilefuzz::planBufferHoisting(memref::AllocOp alloc,
                             const BufferHoistingOptions &options) {
  if (!alloc.getSymbolOperands().empty())
    return decline("its layout has symbols");
  PlanOr<SmallVector<memref::DeallocOp>> frees = findFrees(alloc);
  if (!frees)
    return frees.declined();
  MemRefType type = alloc.getType();
  SmallVector<int64_t> shape(type.getShape());
  if (type.getLayout().isIdentity())
    shape = getBoundingShape(shape, alloc.getDynamicSizes());
  PlanOr<Operation *> outermost =
      findOutermost(alloc, getUnboundedSizes(shape, alloc.getMixedSizes()));
  if (!outermost)
    return outermost.declined();
  return BufferHoistingPlan{alloc, *frees, *outermost, shape,
                            options.alignment};
}

/// Computes `value` at the insertion point, which is just before `op`.
static Value createOutside(OpBuilder &builder, Value value, Operation *op,
                           IRMapping &clones) {
  if (!isDefinedIn(value, op) || clones.contains(value))
    return clones.lookupOrDefault(value);
  Operation *definition = value.getDefiningOp();
  for (Value operand : definition->getOperands())
    createOutside(builder, operand, op, clones);
  Operation *clone = builder.clone(*definition, clones);
  // What the flags promise may hold only where the loop runs.
  if (auto flags = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(clone))
    clone->setAttr(
        flags.getIntegerOverflowAttrName(),
        arith::IntegerOverflowFlagsAttr::get(
            builder.getContext(), arith::IntegerOverflowFlags::none));
  return clones.lookup(value);
}

/// Whether `loop` has a trip, computed just before `outer`.
static Value createEntryTest(OpBuilder &builder, Operation *loop,
                             Operation *outer, IRMapping &clones) {
  Location loc = loop->getLoc();
  auto outside = [&](ValueRange values) {
    return llvm::map_to_vector(values, [&](Value value) {
      return createOutside(builder, value, outer, clones);
    });
  };
  if (auto counted = dyn_cast<scf::ForOp>(loop)) {
    SmallVector<Value> bounds =
        outside({counted.getLowerBound(), counted.getUpperBound()});
    return arith::CmpIOp::create(builder, loc,
                                 counted.getUnsignedCmp()
                                     ? arith::CmpIPredicate::ult
                                     : arith::CmpIPredicate::slt,
                                 bounds[0], bounds[1]);
  }
  auto counted = cast<affine::AffineForOp>(loop);
  Value lower = builder.createOrFold<affine::AffineMaxOp>(
      loc, counted.getLowerBoundMap(),
      outside(counted.getLowerBoundOperands()));
  Value upper = builder.createOrFold<affine::AffineMinOp>(
      loc, counted.getUpperBoundMap(),
      outside(counted.getUpperBoundOperands()));
  return arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::slt, lower,
                               upper);
}

/// Where a loop never runs, nothing kept `size` from being negative or poison.
static Value createSafeSize(OpBuilder &builder, Value size,
                            const BufferHoistingPlan &plan, IRMapping &clones) {
  SmallVector<Region *> skippable = findSkippable(plan.alloc, plan.outermost);
  if (skippable.empty() || size.getDefiningOp<memref::DimOp>())
    return size;
  Location loc = plan.alloc->getLoc();
  Value zero = arith::ConstantIndexOp::create(builder, loc, 0);
  for (Region *region : skippable)
    if (Operation *loop = region->getParentOp();
        canTestEntry(loop, plan.outermost))
      size = arith::SelectOp::create(
          builder, loc, createEntryTest(builder, loop, plan.outermost, clones),
          size, zero);
  return arith::MaxSIOp::create(builder, loc, size, zero);
}

static SmallVector<Value> createHoistedSizes(OpBuilder &builder,
                                             const BufferHoistingPlan &plan) {
  memref::AllocOp alloc = plan.alloc;
  SmallVector<Value> sizes =
      getUnboundedSizes(plan.shape, alloc.getMixedSizes());
  IRMapping clones;
  for (Value &size : sizes)
    size = createSafeSize(builder,
                          createOutside(builder, size, plan.outermost, clones),
                          plan, clones);
  return sizes;
}

/// Views the start of `box` as a contiguous buffer with the type of `alloc`.
static Value createContiguousView(OpBuilder &builder, Value box,
                                  memref::AllocOp alloc) {
  Location loc = alloc.getLoc();
  SmallVector<OpFoldResult> sizes = alloc.getMixedSizes();
  SmallVector<OpFoldResult> strides(sizes.size(), builder.getIndexAttr(1));
  SmallVector<int64_t> known = alloc.getType().getStridesAndOffset().first;
  for (size_t dim = sizes.size() - 1; dim-- > 0;) {
    if (ShapedType::isStatic(known[dim])) {
      strides[dim] = builder.getIndexAttr(known[dim]);
      continue;
    }
    strides[dim] = builder.createOrFold<arith::MulIOp>(
        loc, getValueOrCreateConstantIndexOp(builder, loc, strides[dim + 1]),
        getValueOrCreateConstantIndexOp(builder, loc, sizes[dim + 1]));
  }
  return memref::ReinterpretCastOp::create(builder, loc, alloc.getType(), box,
                                           builder.getIndexAttr(0), sizes,
                                           strides);
}

static void replaceWithBox(RewriterBase &rewriter, memref::AllocOp alloc,
                           Value box) {
  if (box.getType() == alloc.getType())
    return rewriter.replaceOp(alloc, box);
  rewriter.setInsertionPoint(alloc);
  if (!canChangeLayout(alloc))
    return rewriter.replaceOp(alloc,
                              createContiguousView(rewriter, box, alloc));
  replaceMemRef(rewriter, alloc,
                createPartialView(rewriter, box, alloc.getMixedSizes()));
  rewriter.eraseOp(alloc);
}

void tilefuzz::alignBuffer(RewriterBase &rewriter, memref::AllocOp alloc,
                           uint64_t alignment) {
  if (alloc.getAlignment().value_or(0) < alignment)
    rewriter.modifyOpInPlace(alloc, [&] { alloc.setAlignment(alignment); });
}

BufferHoistingResult tilefuzz::hoistBuffer(RewriterBase &rewriter,
                                           const BufferHoistingPlan &plan) {
  OpBuilder::InsertionGuard guard(rewriter);
  memref::AllocOp alloc = plan.alloc;
  rewriter.setInsertionPoint(plan.outermost);
  MemRefType type = MemRefType::Builder(alloc.getType()).setShape(plan.shape);
  BufferHoistingResult result;
  result.alloc = memref::AllocOp::create(rewriter, alloc.getLoc(), type,
                                         createHoistedSizes(rewriter, plan),
                                         alloc.getAlignmentAttr());
  result.alloc->setDiscardableAttrs(alloc->getDiscardableAttrDictionary());
  alignBuffer(rewriter, result.alloc, plan.alignment);

  if (!plan.frees.empty()) {
    rewriter.setInsertionPointAfter(plan.outermost);
    result.dealloc = memref::DeallocOp::create(
        rewriter, plan.frees.front()->getLoc(), result.alloc);
  }
  for (memref::DeallocOp dealloc : plan.frees)
    rewriter.eraseOp(dealloc);
  replaceWithBox(rewriter, alloc, result.alloc);
  return result;
}
