// Finds the tile of a carried tensor that one iteration of a loop changes.

#include "passes/fuse-slices/Tensors.h"
#include "passes/fuse-slices/Tiles.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::slices;

/// Returns the op that makes all of an iteration's changes, if one does.
static Operation *findOnlyWrite(LoopLikeOpInterface loop, unsigned index) {
  BlockArgument argument = loop.getRegionIterArgs()[index];
  if (isa<scf::ForOp>(*loop)) {
    auto insert =
        loop.getYieldedValues()[index].getDefiningOp<tensor::InsertSliceOp>();
    return insert && insert.getDest() == argument ? insert : nullptr;
  }
  Operation *write = nullptr;
  for (Operation &op :
       cast<scf::ForallOp>(*loop).getTerminator().getYieldingOps()) {
    auto insert = dyn_cast<tensor::ParallelInsertSliceOp>(op);
    if (!insert || (write && insert.getDest() == argument))
      return nullptr;
    if (insert.getDest() == argument)
      write = insert;
  }
  return write;
}

static bool readsTile(Operation *op, const TensorTile &tile,
                      IndexAlgebra &algebra) {
  return isa<tensor::ExtractSliceOp>(op) &&
         llvm::all_of_zip(getTile(op), tile,
                          [&](const SliceRange &lhs, const SliceRange &rhs) {
                            return areEqual(lhs, rhs, algebra);
                          });
}

static CarriedTile describeWrite(LoopLikeOpInterface loop, unsigned index,
                                 Operation *write, IndexAlgebra &algebra) {
  CarriedTile carried{loop, index, getTile(write, algebra), write};
  carried.confined = write->use_empty() || write->hasOneUse();
  for (OpOperand &use : loop.getRegionIterArgs()[index].getUses()) {
    Operation *user = use.getOwner();
    if (&use == &write->getOpOperand(1) || isa<tensor::DimOp>(user))
      continue;
    if (readsTile(user, carried.tile, algebra))
      carried.reads.push_back(cast<tensor::ExtractSliceOp>(user));
    else
      carried.confined = false;
  }
  return carried;
}

PlanOr<CarriedTile> tilefuzz::findCarriedTile(LoopLikeOpInterface loop,
                                              unsigned index) {
  if (!asTensorLoop(loop) || index >= loop->getNumResults() ||
      !isa<RankedTensorType>(loop->getResult(index).getType()))
    return decline("this is no tensor result of an scf.for or scf.forall");
  Operation *write = findOnlyWrite(loop, index);
  if (!write)
    return findBoundingTile(loop, index);

  IndexAlgebra algebra(loop);
  CarriedTile carried = describeWrite(loop, index, write, algebra);
  bool mayCover = llvm::all_of(carried.tile, [&](const SliceRange &range) {
    return range.whole || variesIn(range, loop, algebra);
  });
  if (carried.confined && mayCover)
    return carried;
  // A wider tile may take in the other reads, or the part left unwritten.
  PlanOr<CarriedTile> wider = findBoundingTile(loop, index);
  return wider ? *wider : carried;
}
