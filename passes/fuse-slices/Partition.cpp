// Proves that the tiles of a loop are disjoint, and that they cover a tensor.
//
// Each induction variable must move the tile along one dimension of its own.
// The tiles are then a grid, and each axis is proven alone, by induction over
// consecutive iterations.

#include "passes/fuse-slices/Tensors.h"
#include "passes/fuse-slices/Tiles.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::slices;

namespace {

/// One dimension of the tile, as a function of one loop's iteration count.
struct Axis {
  LoopRange loop;
  Polynomial offset, size, stride, extent;

  Polynomial count() const { return Polynomial::getUnknown(*loop.count); }
  /// Holds if the loop runs iteration `number`, which is not negative.
  Polynomial runs(const Polynomial &number) const {
    return loop.upper - loop.lower - number * loop.step - 1;
  }
  /// The same tiles, measured from the far end.
  Axis mirror() const {
    return {loop, extent - offset - size, size, stride, extent};
  }
};

class Grid {
public:
  explicit Grid(const CarriedTile &carried);

  bool isDisjoint();
  bool covers();

private:
  bool addAxis(const SliceRange &range, const Polynomial &extent,
               Operation *loop);
  Polynomial at(const Axis &axis, const Polynomial &in,
                const Polynomial &number) {
    return algebra.substitute(in, *axis.loop.count, number);
  }
  Polynomial getTripCount(const LoopRange &loop) {
    return algebra.ceilDiv(loop.upper - loop.lower, loop.step);
  }
  bool rises(const Axis &axis);
  bool leavesNoGap(const Axis &axis);
  bool interleaves(const Axis &axis);

  IndexAlgebra algebra;
  SmallVector<Axis, 2> axes;
  /// The loops that do not move the tile, other than those that run once.
  SmallVector<LoopRange, 2> idle;
  bool isGrid = false;
  /// Some dimension is the same part of the tensor in every iteration.
  bool hasPartialDim = false;
};

} // namespace

Grid::Grid(const CarriedTile &carried) : algebra(carried.loop) {
  LoopLikeOpInterface loop = carried.loop;
  SmallVector<Value> inductionVars = *loop.getLoopInductionVars();
  for (Value inductionVar : inductionVars) {
    std::optional<LoopRange> range = algebra.getLoopRange(inductionVar);
    if (!range)
      return;
    if (range->count)
      idle.push_back(*range);
  }
  Value init = loop.getInits()[carried.index];
  for (auto [dim, range] : llvm::enumerate(carried.tile))
    if (!range.whole && !addAxis(range, algebra.getExtent(init, dim), loop))
      return;
  isGrid = true;
}

bool Grid::addAxis(const SliceRange &range, const Polynomial &extent,
                   Operation *loop) {
  Axis axis{{},
            algebra.get(range.offset),
            algebra.get(range.size),
            algebra.get(range.stride),
            extent};
  if (algebra.variesOpaquelyIn(axis.offset, loop) ||
      algebra.variesOpaquelyIn(axis.size, loop) ||
      algebra.variesIn(axis.stride, loop))
    return false;
  if (!variesIn(range, loop, algebra)) {
    hasPartialDim = true;
    return true;
  }
  auto *mover = llvm::find_if(idle, [&](const LoopRange &candidate) {
    return algebra.dependsOn(axis.offset, *candidate.count) ||
           algebra.dependsOn(axis.size, *candidate.count);
  });
  if (mover == idle.end())
    return false;
  axis.loop = *mover;
  idle.erase(mover);
  axes.push_back(axis);
  return !algebra.variesIn(at(axis, axis.offset, 0), loop) &&
         !algebra.variesIn(at(axis, axis.size, 0), loop);
}

/// Each tile ends before the next begins. No size is negative, so it also ends
/// before all later ones.
bool Grid::rises(const Axis &axis) {
  Polynomial next = axis.count() + 1;
  return algebra.proveAtMost(axis.offset + axis.size,
                             at(axis, axis.offset, next),
                             {axis.runs(next), axis.extent});
}

/// The first tile starts at zero, each reaches the next, and the last reaches
/// the end. A loop that does not run covers an empty dimension only.
bool Grid::leavesNoGap(const Axis &axis) {
  Polynomial next = axis.count() + 1;
  Polynomial end = axis.offset + axis.size;
  Polynomial last = getTripCount(axis.loop) - 1;
  Facts entered = {axis.runs(0), axis.extent};
  return algebra.proveAtMost(at(axis, axis.offset, 0), 0, entered) &&
         algebra.proveAtMost(
             algebra.min(at(axis, axis.offset, next), axis.extent), end,
             {axis.runs(next), axis.extent}) &&
         algebra.proveAtMost(axis.extent, at(axis, end, last), entered) &&
         algebra.proveAtMost(axis.extent, 0, {-1 - axis.runs(0)});
}

/// Iteration `n` takes elements `n`, `n + stride`, and so on.
bool Grid::interleaves(const Axis &axis) {
  return axis.offset == axis.count() && algebra.proveAtMost(1, axis.stride);
}

bool Grid::isDisjoint() {
  auto runsAtMostOnce = [&](const LoopRange &loop) {
    return algebra.proveAtMost(loop.upper, loop.lower + loop.step);
  };
  auto isAxisDisjoint = [&](const Axis &axis) {
    if (axis.stride == 1)
      return rises(axis) || rises(axis.mirror());
    return interleaves(axis) &&
           algebra.proveAtMost(getTripCount(axis.loop), axis.stride);
  };
  return isGrid && llvm::all_of(idle, runsAtMostOnce) &&
         llvm::all_of(axes, isAxisDisjoint);
}

bool Grid::covers() {
  auto runsAtLeastOnce = [&](const LoopRange &loop) {
    return algebra.proveAtMost(loop.lower + 1, loop.upper);
  };
  auto isAxisCovered = [&](const Axis &axis) {
    if (axis.stride == 1)
      return leavesNoGap(axis) || leavesNoGap(axis.mirror());
    return interleaves(axis) &&
           algebra.proveAtMost(axis.stride, getTripCount(axis.loop)) &&
           algebra.proveAtMost(axis.extent,
                               axis.offset + axis.size * axis.stride);
  };
  return isGrid && !hasPartialDim && llvm::all_of(idle, runsAtLeastOnce) &&
         llvm::all_of(axes, isAxisCovered);
}

bool tilefuzz::areTilesDisjoint(const CarriedTile &carried) {
  return Grid(carried).isDisjoint();
}

bool tilefuzz::doTilesCover(const CarriedTile &carried) {
  return Grid(carried).covers();
}

std::optional<Declined> slices::checkPartition(const CarriedTile &carried) {
  Grid grid(carried);
  if (!grid.isDisjoint())
    return decline("the loop's tiles may overlap");
  if (!grid.covers())
    return decline("the loop's tiles may not cover the tensor");
  return std::nullopt;
}
