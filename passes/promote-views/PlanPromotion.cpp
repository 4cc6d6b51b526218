// Decides whether a view can be promoted, and which copies it then needs.

#include "tilefuzz/PromoteViews.h"

#include "passes/common/Aliasing.h"
#include "passes/common/BufferViews.h"
#include "passes/common/StructuredOp.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/RegionKindInterface.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace tilefuzz;

namespace {

/// The equal views in a block, and the accesses through them.
struct Tile {
  SmallVector<memref::SubViewOp> views;
  llvm::SetVector<OpOperand *> uses;

  memref::SubViewOp getView() const { return views.front(); }
  /// The op of the views' block that holds `use`.
  Operation *getHolder(OpOperand *use) const {
    return getView()->getBlock()->findAncestorOpInBlock(*use->getOwner());
  }
};

/// The rest of the life of the local allocation that a tile is part of.
struct Surroundings {
  Value buffer;
  /// The op, in the allocation's block, that holds the tile.
  Operation *nest;
  SmallVector<OpOperand *> otherUses;

  /// Null if `use` is in another block.
  Operation *getHolder(OpOperand *use) const {
    return nest->getBlock()->findAncestorOpInBlock(*use->getOwner());
  }
};

} // namespace

static bool reads(OpOperand *use) {
  if (auto op = dyn_cast<linalg::LinalgOp>(use->getOwner()))
    return readsOperand(op, *use);
  return hasEffect<MemoryEffects::Read>(use->getOwner(), use->get());
}

static bool writes(OpOperand *use) {
  if (auto op = dyn_cast<linalg::LinalgOp>(use->getOwner()))
    return op.isDpsInit(use);
  return hasEffect<MemoryEffects::Write>(use->getOwner(), use->get());
}

/// Returns nothing if one of the views escapes or is in a graph region.
static std::optional<Tile> collectTile(memref::SubViewOp view) {
  if (!mayHaveSSADominance(*view->getParentRegion()))
    return std::nullopt;
  Tile tile;
  for (auto other : view->getBlock()->getOps<memref::SubViewOp>()) {
    if (!isSameView(view, other))
      continue;
    std::optional<SmallVector<OpOperand *>> uses = getLocalUses(other);
    if (!uses)
      return std::nullopt;
    tile.views.push_back(other);
    for (OpOperand *use : *uses)
      if (reads(use) || writes(use))
        tile.uses.insert(use);
  }
  return tile;
}

static bool staysInBlock(const Tile &tile) {
  return llvm::all_of(tile.uses,
                      [&](OpOperand *use) { return tile.getHolder(use); });
}

/// Whether `view` moves through a buffer that outlives the loop around it.
static bool isTileOfOuterBuffer(memref::SubViewOp view) {
  auto loop = view->getParentOfType<LoopLikeOpInterface>();
  Operation *origin = skipViews(view).getDefiningOp();
  if (!loop || (isa_and_nonnull<memref::AllocOp, memref::AllocaOp>(origin) &&
                loop->isAncestor(origin)))
    return false;
  for (; view;
       view = skipCasts(view.getSource()).getDefiningOp<memref::SubViewOp>())
    if (!view.getOffsets().empty())
      return true;
  return false;
}

bool tilefuzz::isFusedView(memref::SubViewOp view) {
  if (!isTileOfOuterBuffer(view))
    return false;
  std::optional<Tile> tile = collectTile(view);
  if (!tile || tile->getView() != view || !staysInBlock(*tile))
    return false;
  for (OpOperand *producer : llvm::make_filter_range(tile->uses, writes))
    for (OpOperand *consumer : tile->uses)
      if (!writes(consumer) &&
          tile->getHolder(producer)->isBeforeInBlock(tile->getHolder(consumer)))
        return true;
  return false;
}

/// Whether `op` reaches the tile's memory through the tile's views alone.
static bool usesOnlyTile(Operation *op, const Tile &tile, bool mayAliasArgs) {
  bool usesTile = false;
  for (OpOperand &use : op->getOpOperands()) {
    if (tile.uses.contains(&use))
      usesTile = true;
    else if (isa<BaseMemRefType>(use.get().getType()) &&
             mayAlias(use.get(), tile.getView(), mayAliasArgs))
      return false;
  }
  return usesTile && (op->getNumRegions() == 0 || describeStructuredOp(op));
}

/// Finds an op that would miss what the private buffer holds, or change the
/// original behind its back.
static Operation *findInterference(const Tile &tile,
                                   const ViewPromotionPlan &plan,
                                   bool mayAliasArgs) {
  auto ignore = [&](Operation *op) {
    return usesOnlyTile(op, tile, mayAliasArgs);
  };
  for (Operation &op : llvm::make_range(plan.firstAccess->getIterator(),
                                        ++plan.lastAccess->getIterator()))
    if (getAccess(&op, tile.getView(), mayAliasArgs, ignore).any())
      return &op;
  return nullptr;
}

/// By how much `offset` grows when `inductionVar` grows by one; 0 if unknown.
static int64_t getSlope(OpFoldResult offset, Value inductionVar) {
  auto value = dyn_cast<Value>(offset);
  if (value == inductionVar)
    return 1;
  auto apply = value ? value.getDefiningOp<affine::AffineApplyOp>() : nullptr;
  if (!apply || apply.getNumOperands() != 1 ||
      apply.getOperand(0) != inductionVar)
    return 0;
  auto product = dyn_cast<AffineBinaryOpExpr>(apply.getMap().getResult(0));
  if (!product || product.getKind() != AffineExprKind::Mul ||
      !isa<AffineDimExpr, AffineSymbolExpr>(product.getLHS()))
    return 0;
  auto factor = dyn_cast<AffineConstantExpr>(product.getRHS());
  return factor ? factor.getValue() : 0;
}

/// Whether each step of `inductionVar` takes `view` clear of where it has been.
static bool advancesWith(memref::SubViewOp view, LoopLikeOpInterface loop,
                         Value inductionVar, int64_t step) {
  for (; view;
       view = skipCasts(view.getSource()).getDefiningOp<memref::SubViewOp>()) {
    if (!loop.isDefinedOutsideOfLoop(skipCasts(view.getSource())))
      continue;
    for (auto [offset, size, stride] :
         llvm::zip_equal(view.getMixedOffsets(), view.getMixedSizes(),
                         view.getMixedStrides())) {
      int64_t distance =
          llvm::checkedMul(getSlope(offset, inductionVar), step).value_or(0);
      if (distance <= 0 || !isOneInteger(stride))
        continue;
      std::optional<int64_t> bound = getUpperBound(size);
      if (bound && *bound <= distance)
        return true;
    }
  }
  return false;
}

static bool advancesIn(memref::SubViewOp view, LoopLikeOpInterface loop) {
  std::optional<SmallVector<Value>> variables = loop.getLoopInductionVars();
  std::optional<SmallVector<OpFoldResult>> steps = loop.getLoopSteps();
  if (!variables || !steps)
    return false;
  return llvm::all_of(llvm::zip_equal(*variables, *steps), [&](auto pair) {
    auto [variable, step] = pair;
    return advancesWith(view, loop, variable,
                        getConstantIntValue(step).value_or(0));
  });
}

/// Whether one run of `nest` has no element in `view` twice.
static bool visitsElementsOnce(memref::SubViewOp view, Operation *nest) {
  for (Operation *op = view; op != nest;) {
    op = op->getParentOp();
    auto loop = dyn_cast<LoopLikeOpInterface>(op);
    if (loop ? !advancesIn(view, loop)
             : !isa<scf::IfOp, affine::AffineIfOp>(op))
      return false;
  }
  return true;
}

/// Returns nothing if ops that are not in sight may reach the tile's memory.
static std::optional<Surroundings> getSurroundings(const Tile &tile) {
  Value buffer = skipViews(tile.getView());
  if (!isa_and_nonnull<memref::AllocOp, memref::AllocaOp>(
          buffer.getDefiningOp()))
    return std::nullopt;
  std::optional<SmallVector<OpOperand *>> uses = getLocalUses(buffer);
  if (!uses)
    return std::nullopt;
  llvm::erase_if(*uses,
                 [&](OpOperand *use) { return tile.uses.contains(use); });
  Operation *nest =
      buffer.getParentBlock()->findAncestorOpInBlock(*tile.getView());
  return Surroundings{buffer, nest, *uses};
}

/// Whether the tile holds nothing yet when it is first accessed.
static bool startsUndefined(const Tile &tile, const Surroundings &around) {
  return around.nest && visitsElementsOnce(tile.getView(), around.nest) &&
         llvm::none_of(around.otherUses, [&](OpOperand *use) {
           Operation *holder = around.getHolder(use);
           return writes(use) &&
                  (!holder || !around.nest->isBeforeInBlock(holder));
         });
}

/// Whether the read `use` may see what the tile is left with.
static bool maySeeTile(OpOperand *use, const Surroundings &around) {
  Operation *holder = around.nest ? around.getHolder(use) : nullptr;
  if (!holder || holder == around.nest)
    return true;
  if (holder->isBeforeInBlock(around.nest))
    return false;
  for (Operation *op = around.nest; op != holder; op = op->getNextNode())
    if (overwrites(op, around.buffer))
      return false;
  return true;
}

static bool isLiveAfter(const Tile &tile, const Surroundings &around,
                        bool copyIn) {
  // The copy in of a later iteration is a reader too.
  if (copyIn &&
      (!around.nest || !visitsElementsOnce(tile.getView(), around.nest)))
    return true;
  return llvm::any_of(around.otherUses, [&](OpOperand *use) {
    return reads(use) && maySeeTile(use, around);
  });
}

static void planCopies(const Tile &tile, ViewPromotionPlan &plan) {
  std::optional<Surroundings> around = getSurroundings(tile);
  plan.copyIn = !overwrites(plan.firstAccess, tile.getView()) &&
                !(around && startsUndefined(tile, *around));
  plan.copyOut = !around || isLiveAfter(tile, *around, plan.copyIn);
}

static bool isWrittenInFull(const Tile &tile) {
  return llvm::any_of(tile.uses, [&](OpOperand *use) {
    return writesAllOf(tile.getHolder(use), tile.getView());
  });
}

/// Whether each static stride steps over all that the smaller ones span. With
/// `trustsDynamic`, what is dynamic is taken to do so.
static bool hasDistinctElements(MemRefType type, bool trustsDynamic) {
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (failed(type.getStridesAndOffset(strides, offset)))
    return trustsDynamic;
  if (type.getLayout().isIdentity())
    return true;
  SmallVector<std::pair<int64_t, int64_t>> steps;
  for (auto [stride, size] : llvm::zip(strides, type.getShape())) {
    if (ShapedType::isDynamic(stride) && size != 1 && !trustsDynamic)
      return false;
    if (ShapedType::isStatic(stride) && size != 1)
      steps.emplace_back(std::abs(stride), size);
  }
  llvm::sort(steps);
  uint64_t span = 0;
  for (auto [stride, size] : steps) {
    if (static_cast<uint64_t>(stride) <= span)
      return false;
    if (ShapedType::isStatic(size))
      span = llvm::SaturatingMultiplyAdd<uint64_t>(stride, size - 1, span);
    else if (!trustsDynamic)
      span = UINT64_MAX;
  }
  return true;
}

/// Where elements share their memory, a write to one changes others. A caller
/// is trusted with dynamic strides, but an op that sets them is not.
static bool mayRepeatElements(Value view) {
  auto isNonzero = [](OpFoldResult stride) {
    return getConstantIntValue(stride).value_or(0) != 0;
  };
  while (auto source = view.getDefiningOp<ViewLikeOpInterface>()) {
    if (auto layout = dyn_cast<memref::ReinterpretCastOp>(*source))
      return !hasDistinctElements(layout.getType(), /*trustsDynamic=*/false);
    auto slice = dyn_cast<memref::SubViewOp>(*source);
    if (slice && !llvm::all_of(slice.getMixedStrides(), isNonzero))
      return true;
    view = source.getViewSource();
  }
  auto type = dyn_cast<MemRefType>(view.getType());
  return type && !hasDistinctElements(type, /*trustsDynamic=*/true);
}

PlanOr<ViewPromotionPlan>
tilefuzz::planViewPromotion(memref::SubViewOp view,
                            const ViewPromotionOptions &options) {
  MemRefType type = view.getType();
  if (!type.getElementType().isIntOrIndexOrFloat() &&
      !isa<ComplexType>(type.getElementType()))
    return decline("its elements are not numbers");
  if (mayRepeatElements(view))
    return decline("its elements may share their memory");
  std::optional<Tile> tile = collectTile(view);
  if (!tile || !staysInBlock(*tile))
    return decline("it escapes from its block");
  if (tile->uses.empty())
    return decline("nothing accesses it");
  for (memref::SubViewOp equal : tile->views)
    if (equal.getType().getShape() != type.getShape() ||
        !canChangeLayout(equal))
      return decline("a user depends on its layout");

  SmallVector<Operation *> holders = llvm::map_to_vector(
      tile->uses, [&](OpOperand *use) { return tile->getHolder(use); });
  auto [first, last] = std::minmax_element(
      holders.begin(), holders.end(),
      [](Operation *a, Operation *b) { return a->isBeforeInBlock(b); });
  ViewPromotionPlan plan{tile->views, *first, *last,
                         getBoundingShape(type.getShape(), view.getSizes())};
  if (Operation *op = findInterference(*tile, plan, options.mayAliasArgs))
    return decline("'" + op->getName().getStringRef() +
                   "' may reach the same memory another way");

  planCopies(*tile, plan);
  // Otherwise a copy would touch elements that may be another thread's.
  if ((plan.copyIn || plan.copyOut) && !isWrittenInFull(*tile))
    return decline("it needs a copy, but may be written only in part");
  return plan;
}
