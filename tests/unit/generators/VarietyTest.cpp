// Every kind of op, type and trap occurs, and often enough to be tested.

#include "oracle/case/CaseFormat.h"
#include "tests/unit/generators/Sample.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace tilefuzz;

/// Expects each of `words` in the files of at least `percent` of the cases.
static void expectWords(Generator generator, double percent,
                        ArrayRef<StringRef> words) {
  auto files = llvm::map_to_vector(getSample(generator), printCase);
  for (StringRef word : words) {
    auto count = llvm::count_if(
        files, [&](StringRef file) { return file.contains(word); });
    EXPECT_GE(100.0 * count / files.size(), percent) << word.str();
  }
}

/// The percentage of cases with an `Op` for which `holds`.
template <typename Op>
static double getShareWith(Generator generator, bool (*holds)(Op)) {
  return getShare(getSample(generator), [&](const Case &theCase) {
    bool found = false;
    getEntry(theCase).walk([&](Op op) { found |= holds(op); });
    return found;
  });
}

template <typename Op>
static double inChains(bool (*holds)(Op)) {
  return getShareWith(Generator::Chains, holds);
}

template <typename Op>
static double inNests(bool (*holds)(Op)) {
  return getShareWith(Generator::Nests, holds);
}

TEST(Chains, HaveEveryOp) {
  expectWords(Generator::Chains, 2,
              {"linalg.fill", "linalg.matmul ins",
               "linalg.matmul indexing_maps", "linalg.batch_matmul",
               "linalg.matvec", "linalg.add", "linalg.elementwise",
               "linalg.map", "linalg.broadcast", "linalg.transpose",
               "linalg.reduce", "linalg.generic", "linalg.index",
               "cast_unsigned", "arith.remsi", "memref.subview", "memref.load",
               "memref.store", "tensor.extract_slice"});
  expectWords(Generator::Chains, 0.5, {"memref.copy", "memref.cast"});
}

TEST(Chains, HaveEveryType) {
  expectWords(Generator::Chains, 4,
              {"xf32>", "xf64>", "xf16>", "xbf16>", "xi8>", "xi16>", "xi32>",
               "xi64>", "tensor<?", "memref<?"});
}

TEST(Chains, HaveSizesAroundEveryTile) {
  expectWords(Generator::Chains, 1.5,
              {"x1x", "x3x", "x5x", "x7x", "x9x", "x15x", "x17x", "x31x",
               "x33x", "x63x", "x65x"});
}

TEST(Chains, HaveEveryOption) {
  expectWords(Generator::Chains, 1,
              {"tile_using_for ", "tile_using_forall", "canonicalize",
               "producers=false", "consumers=false", "loop-type=for",
               "loop-type=parallel", "may-alias-args", "recompute",
               "memory-space", "alignment=", "tile-rows=2", "scalable=false"});
}

static unsigned getInputWidth(linalg::LinalgOp op) {
  return getElementTypeOrSelf(op->getOperand(0)).getIntOrFloatBitWidth();
}

static bool suitsSme(linalg::LinalgOp op) {
  if (!isa<linalg::MatmulOp, linalg::BatchMatmulOp>(op))
    return false;
  Type sum = getElementTypeOrSelf(op->getOperand(2));
  unsigned width = sum.getIntOrFloatBitWidth();
  if (sum.isInteger())
    return width == 4 * getInputWidth(op);
  return sum.isF32() || (sum.isF64() && getInputWidth(op) == 64);
}

TEST(Chains, MostlySuitSme) {
  EXPECT_GE(inChains(suitsSme), 60);
  double eightBit = inChains(+[](linalg::LinalgOp op) {
    return suitsSme(op) && getInputWidth(op) == 8;
  });
  EXPECT_NEAR(eightBit, 5, 2.5);
}

/// Whether a structured op before `op` uses `buffer`, as an init or an input.
static bool isUsedBefore(Operation *op, Value buffer, bool asInit) {
  return isa<MemRefType>(buffer.getType()) &&
         llvm::any_of(buffer.getUses(), [&](OpOperand &use) {
           auto user = dyn_cast<linalg::LinalgOp>(use.getOwner());
           return user && user->isBeforeInBlock(op) &&
                  user.isDpsInit(&use) == asInit;
         });
}

static bool writesAfterRead(linalg::LinalgOp op) {
  return isUsedBefore(op, op.getDpsInits()[0], /*asInit=*/false);
}

static bool overwritesAfterWrite(linalg::LinalgOp op) {
  return !op.payloadUsesValueFromOperand(op.getDpsInitOperand(0)) &&
         isUsedBefore(op, op.getDpsInits()[0], /*asInit=*/true);
}

static bool accumulatesForConsumer(linalg::MatmulOp op) {
  Value init = op.getDpsInits()[0];
  return isa<MemRefType>(init.getType()) && !init.hasOneUse() &&
         !isUsedBefore(op, init, /*asInit=*/true);
}

static bool needsTwoTiles(linalg::GenericOp op) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  return op.getNumDpsInputs() >= 2 && op->getOperand(0) == op->getOperand(1) &&
         maps[0] != maps[1];
}

static bool hasSibling(memref::SubViewOp view) {
  return llvm::count_if(view.getSource().getUsers(),
                        llvm::IsaPred<memref::SubViewOp>) > 1;
}

static bool isSharedAndReturned(linalg::LinalgOp op) {
  return !op->hasOneUse() &&
         llvm::any_of(op->getUsers(), llvm::IsaPred<func::ReturnOp>);
}

TEST(Chains, HaveTheTrapsOfFusion) {
  EXPECT_GE(inChains(writesAfterRead), 4);
  EXPECT_GE(inChains(overwritesAfterWrite), 4);
  EXPECT_GE(inChains(accumulatesForConsumer), 4);
  EXPECT_GE(inChains(needsTwoTiles), 3);
  EXPECT_GE(inChains(hasSibling), 3);
  EXPECT_GE(inChains(isSharedAndReturned), 4);
}

static bool isFourDeep(LoopLikeOpInterface loop) {
  unsigned depth = 0;
  for (; loop; loop = loop->getParentOfType<LoopLikeOpInterface>())
    ++depth;
  return depth == 4;
}

static bool isInForall(scf::ForOp loop) {
  return isa<scf::ForallOp>(loop->getParentOp());
}

static bool continuesSibling(scf::ForOp loop) {
  return loop.getNumResults() && loop.getInits()[0].getDefiningOp<scf::ForOp>();
}

static bool startsFromProducer(scf::ForOp loop) {
  return loop.getNumResults() &&
         loop.getInits()[0].getDefiningOp<linalg::LinalgOp>();
}

static bool hasConsumer(scf::ForOp loop) {
  return llvm::any_of(loop->getUsers(), llvm::IsaPred<linalg::LinalgOp>);
}

static bool startsLate(scf::ForOp loop) {
  return !isZeroInteger(loop.getLowerBound());
}

static bool carriesReduction(tensor::InsertSliceOp slice) {
  return isa<scf::ForOp>(slice->getParentOp()) && slice.getOffsets().empty();
}

static bool isStrided(tensor::ExtractSliceOp slice) {
  return !slice.hasUnitStride() &&
         slice.getSource().getDefiningOp<linalg::LinalgOp>();
}

static bool dropsDimension(tensor::InsertSliceOp slice) {
  return slice.getSourceType().getRank() < slice.getType().getRank();
}

TEST(Nests, HaveTheTrapsOfSlices) {
  EXPECT_GE(inNests(isFourDeep), 2);
  EXPECT_GE(inNests(isInForall), 4);
  EXPECT_GE(inNests(continuesSibling), 2);
  EXPECT_GE(inNests(startsFromProducer), 10);
  EXPECT_GE(inNests(hasConsumer), 10);
  EXPECT_GE(inNests(startsLate), 3);
  EXPECT_GE(inNests(carriesReduction), 4);
  EXPECT_GE(inNests(isStrided), 3);
  EXPECT_GE(inNests(dropsDimension), 2);
}

template <typename Loop>
static bool isInside(memref::AllocOp allocation) {
  return allocation->getParentOfType<Loop>();
}

static bool isBounded(memref::AllocOp allocation) {
  return llvm::any_of(allocation.getDynamicSizes(), [](Value size) {
    return size.getDefiningOp<affine::AffineMinOp>();
  });
}

static bool isInvariant(memref::AllocOp allocation) {
  auto loop = allocation->getParentOfType<scf::ForOp>();
  return loop && !allocation.getType().hasStaticShape() &&
         llvm::all_of(allocation.getDynamicSizes(), [&](Value size) {
           return loop.isDefinedOutsideOfLoop(size);
         });
}

static bool escapes(memref::AllocOp allocation) {
  return llvm::any_of(allocation->getUsers(), llvm::IsaPred<scf::YieldOp>);
}

static bool writesOutOfPlace(vector::TransferWriteOp write) {
  return write->getNumResults() &&
         llvm::any_of(write->getUsers(), llvm::IsaPred<linalg::AddOp>);
}

TEST(Nests, HaveTheTrapsOfAllocations) {
  EXPECT_GE(inNests(isInside<scf::ForOp>), 10);
  EXPECT_GE(inNests(isInside<scf::ForallOp>), 2);
  EXPECT_GE(inNests(isInside<scf::ParallelOp>), 2);
  EXPECT_GE(inNests(isInside<affine::AffineParallelOp>), 2);
  EXPECT_GE(inNests(isBounded), 5);
  EXPECT_GE(inNests(isInvariant), 3);
  EXPECT_GE(inNests(escapes), 3);
  EXPECT_GE(inNests(writesOutOfPlace), 1);
}

/// Compares the masks of `write` and of a read from the same array.
template <bool Equal>
static bool hasMasks(vector::TransferWriteOp write) {
  return write.getMask() &&
         llvm::any_of(write.getBase().getUsers(), [&](Operation *user) {
           auto read = dyn_cast<vector::TransferReadOp>(user);
           return read && read.getMask() &&
                  (read.getMask() == write.getMask()) == Equal;
         });
}

static bool goesThroughView(vector::TransferWriteOp write) {
  return write.getBase().getDefiningOp<memref::SubViewOp>();
}

static bool isCarriedInTensor(vector::TransferWriteOp write) {
  return write->getNumResults() && !writesOutOfPlace(write);
}

static bool isInLoop(memref::LoadOp load) {
  return isa<scf::ForOp>(load->getParentOp());
}

static bool copiesItself(memref::CopyOp copy) {
  return copy.getSource() == copy.getTarget();
}

static bool skipsTransfers(const Case &theCase) {
  bool found = false;
  getEntry(theCase).walk([&](scf::ForOp loop) {
    auto end = dyn_cast<BlockArgument>(loop.getUpperBound());
    found |= end && !loop.getOps<vector::TransferReadOp>().empty() &&
             toDouble(theCase.inputs.at(end.getArgNumber()).values[0]) == 0;
  });
  return found;
}

TEST(Nests, HaveTheTrapsOfAccumulators) {
  EXPECT_GE(inNests(hasMasks<true>), 5);
  EXPECT_GE(inNests(hasMasks<false>), 3);
  EXPECT_GE(inNests(goesThroughView), 5);
  EXPECT_GE(inNests(isCarriedInTensor), 5);
  EXPECT_GE(inNests(isInLoop), 2);
  EXPECT_GE(inNests(copiesItself), 1);
  EXPECT_GE(getShare(getSample(Generator::Nests), skipsTransfers), 3);
  expectWords(Generator::Nests, 2,
              {"vector.mask", "vector.shuffle", "vector.reduction",
               "vector.outerproduct", "vector.vscale"});
}
