// Stock tiling hands a whole tensor down a nest of scf.for ops, and slices it
// only in the innermost. This gives an outer loop a slice of its own:
//
//   for %i iter_args(%o) {            for %i iter_args(%o) {
//                                       %rows = extract_slice %o[%i, 0]
//     %r = for %j iter_args(%q = %o) {  %r = for %j iter_args(%q = %rows) {
//       ... %q[%i, %j]          =>        ... %q[0, %j]
//     }                                 }
//     yield %r                          yield insert_slice %r into %o[%i, 0]
//   }                                 }

#include "passes/fuse-slices/Tensors.h"
#include "passes/fuse-slices/Tiles.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::slices;

namespace {

/// The states of a carried tensor within one iteration, and their slices.
struct Versions {
  llvm::SetVector<Value> values;
  SmallVector<Operation *> slices;

  /// Returns false if `use` may touch any element.
  bool follow(OpOperand &use);
};

} // namespace

bool Versions::follow(OpOperand &use) {
  Operation *user = use.getOwner();
  if (isa<tensor::DimOp>(user))
    return true;
  if (isa<tensor::ExtractSliceOp>(user)) {
    slices.push_back(user);
    return true;
  }
  if (isa<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(user)) {
    slices.push_back(user);
    values.insert_range(user->getResults());
    return use.getOperandNumber() == 1;
  }
  if (std::optional<unsigned> index = getInitIndex(use)) {
    values.insert(asTensorLoop(user).getRegionIterArgs()[*index]);
    values.insert(user->getResult(*index));
    return true;
  }
  auto parent = dyn_cast<scf::ForOp>(user->getParentOp());
  return parent && isa<scf::YieldOp>(user) &&
         values.contains(parent.getRegionIterArg(use.getOperandNumber()));
}

static std::optional<Versions> findVersions(Value argument) {
  Versions versions;
  versions.values.insert(argument);
  for (size_t next = 0; next < versions.values.size(); ++next)
    for (OpOperand &use : Value(versions.values[next]).getUses())
      if (!versions.follow(use))
        return std::nullopt;
  for (Value value : versions.values) {
    auto carried = dyn_cast<BlockArgument>(value);
    if (!carried)
      continue;
    auto loop = dyn_cast<scf::ForOp>(carried.getOwner()->getParentOp());
    if (loop &&
        !versions.values.contains(loop.getTiedLoopYieldedValue(carried)->get()))
      return std::nullopt;
  }
  return versions;
}

/// Adds the ops that compute `index`, operands first. Returns false if they
/// cannot run at the start of the body of `loop`.
static bool collectIndexOps(OpFoldResult index, scf::ForOp loop,
                            const Versions &versions,
                            llvm::SetVector<Operation *> &ops,
                            unsigned depth = 0) {
  auto value = dyn_cast<Value>(index);
  if (!value || !isDefinedIn(value, loop) || value == loop.getInductionVar())
    return true;
  Operation *op = value.getDefiningOp();
  if (ops.contains(op))
    return true;
  constexpr unsigned maxDepth = 64;
  if (!op || depth > maxDepth || !value.getType().isIndex() ||
      op->getNumRegions() != 0 || !isPure(op))
    return false;
  for (Value operand : op->getOperands()) {
    // The extent of a version is taken from the loop's init instead.
    if (isa<tensor::DimOp>(op) && versions.values.contains(operand))
      continue;
    if (!collectIndexOps(operand, loop, versions, ops, depth + 1))
      return false;
  }
  ops.insert(op);
  return true;
}

static bool collectIndexOps(const SliceRange &range, scf::ForOp loop,
                            const Versions &versions,
                            llvm::SetVector<Operation *> &ops) {
  return collectIndexOps(range.offset, loop, versions, ops) &&
         collectIndexOps(range.size, loop, versions, ops) &&
         collectIndexOps(range.stride, loop, versions, ops);
}

/// The new slice is taken even where an inner loop does not run, so it cannot
/// rely on the old ones being in bounds.
static bool isInBounds(const SliceRange &range, const Polynomial &extent,
                       IndexAlgebra &algebra) {
  Polynomial offset = algebra.get(range.offset);
  Polynomial size = algebra.get(range.size);
  Polynomial stride = algebra.get(range.stride);
  return algebra.proveAtMost(0, offset) && algebra.proveAtMost(0, size) &&
         algebra.proveAtMost(1, stride) &&
         algebra.proveAtMost(offset + (size - 1) * stride + 1, extent);
}

/// Returns the range of dimension `dim` that all slices share, if it moves with
/// `loop` and with no inner loop.
static std::optional<SliceRange> findSharedRange(scf::ForOp loop,
                                                 const Versions &versions,
                                                 unsigned dim,
                                                 IndexAlgebra &algebra) {
  SliceRange range = getTile(versions.slices.front())[dim];
  range.dropped = false;
  llvm::SetVector<Operation *> ops;
  if (!collectIndexOps(range, loop, versions, ops) ||
      !variesIn(range, loop, algebra))
    return std::nullopt;
  for (Operation *slice : versions.slices)
    if (!areEqual(range, getTile(slice)[dim], algebra))
      return std::nullopt;
  return range;
}

PlanOr<CarriedTile> slices::findBoundingTile(LoopLikeOpInterface loop,
                                             unsigned index) {
  auto forOp = dyn_cast<scf::ForOp>(*loop);
  if (!forOp)
    return decline("an iteration does not insert exactly one slice");
  Value argument = forOp.getRegionIterArg(index);
  std::optional<Versions> versions = findVersions(argument);
  if (!versions || versions->slices.empty())
    return decline("the loop does not update the tensor by slices alone");

  IndexAlgebra algebra(loop);
  CarriedTile carried{loop, index};
  carried.confined = true;
  Builder builder(loop.getContext());
  int64_t rank = cast<RankedTensorType>(argument.getType()).getRank();
  for (unsigned dim = 0; dim < rank; ++dim) {
    std::optional<SliceRange> range =
        findSharedRange(forOp, *versions, dim, algebra);
    if (range && !isInBounds(*range, algebra.getExtent(argument, dim), algebra))
      return decline("the loop's bounds are not known to match the tensor");
    carried.tile.push_back(
        range.value_or(SliceRange{builder.getIndexAttr(0), nullptr,
                                  builder.getIndexAttr(1), /*whole=*/true}));
  }
  // The whole tensor is a tile only for a loop that runs once.
  bool isPart = llvm::any_of(
      carried.tile, [](const SliceRange &range) { return !range.whole; });
  std::optional<LoopRange> range =
      algebra.getLoopRange(forOp.getInductionVar());
  if (!isPart && (!range || range->count))
    return decline("the loop's tiles may overlap");
  return carried;
}

/// Makes `slice`, of the full tensor, the same slice of `tile`.
static void rebase(RewriterBase &rewriter, Operation *slice,
                   const TensorTile &tile) {
  TensorTile inner = getTile(slice);
  for (auto [range, outer] : llvm::zip_equal(inner, tile)) {
    if (outer.whole)
      continue;
    range.offset = rewriter.getIndexAttr(0);
    range.stride = rewriter.getIndexAttr(1);
  }
  rewriter.setInsertionPoint(slice);
  Location loc = slice->getLoc();
  Value source = slice->getOperand(0);
  rewriter.replaceOp(slice, isa<tensor::ExtractSliceOp>(slice)
                                ? extractTile(rewriter, loc, source, inner)
                                : insertTile(rewriter, loc, source,
                                             slice->getOperand(1), inner));
}

CarriedTile slices::materialize(RewriterBase &rewriter, CarriedTile carried) {
  if (carried.write)
    return carried;
  auto loop = cast<scf::ForOp>(*carried.loop);
  Location loc = loop.getLoc();
  Value argument = loop.getRegionIterArg(carried.index);
  Value init = loop.getInitArgs()[carried.index];
  Versions versions = *findVersions(argument);
  for (Value version : versions.values)
    forwardDims(rewriter, version, init);

  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(loop);
  llvm::SetVector<Operation *> indexOps;
  for (auto [dim, range] : llvm::enumerate(carried.tile)) {
    if (range.whole)
      range = createWholeRange(rewriter, loc, init, dim);
    else
      collectIndexOps(range, loop, versions, indexOps);
  }
  rewriter.setInsertionPointToStart(loop.getBody());
  tensor::ExtractSliceOp read =
      extractTile(rewriter, loc, argument, carried.tile);
  for (Operation *op : indexOps)
    rewriter.moveOpBefore(op, read);

  rewriter.replaceAllUsesExcept(argument, read, read);
  for (Value version : llvm::drop_begin(versions.values))
    version.setType(read.getType());
  for (Operation *slice : versions.slices)
    rebase(rewriter, slice, carried.tile);

  Operation *yield = loop.getBody()->getTerminator();
  rewriter.setInsertionPoint(yield);
  carried.write = insertTile(rewriter, loc, yield->getOperand(carried.index),
                             argument, carried.tile);
  rewriter.modifyOpInPlace(yield, [&] {
    yield->setOperand(carried.index, carried.write->getResult(0));
  });
  carried.reads = {read};
  return carried;
}
