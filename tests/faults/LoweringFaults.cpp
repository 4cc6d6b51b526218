// Passes that damage vector code, as a faulty lowering would. They go after
// tilefuzz-vectorize or tilefuzz-hoist-accumulators.

#include "tests/faults/Fault.h"

#include "passes/common/Aliasing.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace tilefuzz;

namespace lowering_faults {

static Value emitIndex(OpBuilder &builder, Location loc, int64_t value) {
  return arith::ConstantIndexOp::create(builder, loc, value);
}

static void shorten(OpBuilder &builder, vector::CreateMaskOp mask, Value by) {
  OpOperand &bound = mask->getOpOperands().back();
  bound.set(arith::SubIOp::create(builder, mask.getLoc(), bound.get(), by));
}

static void shortenMasks(func::FuncOp function) {
  function.walk([](vector::CreateMaskOp mask) {
    OpBuilder builder(mask);
    shorten(builder, mask, emitIndex(builder, mask.getLoc(), 1));
  });
}

static void shortenMasksAt512Bits(func::FuncOp function) {
  function.walk([](vector::CreateMaskOp mask) {
    if (!mask.getType().isScalable())
      return;
    OpBuilder builder(mask);
    Location loc = mask.getLoc();
    Value vscale = vector::VectorScaleOp::create(builder, loc);
    Value hit = arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::eq,
                                      vscale, emitIndex(builder, loc, 4));
    shorten(builder, mask,
            arith::IndexCastUIOp::create(builder, loc, vscale.getType(), hit));
  });
}

static void swapOuterProducts(func::FuncOp function) {
  function.walk([](vector::OuterProductOp product) {
    Value lhs = product.getLhs(), rhs = product.getRhs();
    if (lhs.getType() != rhs.getType())
      return;
    product.getLhsMutable().set(rhs);
    product.getRhsMutable().set(lhs);
  });
}

static void readFirstColumnOfTiles(func::FuncOp function) {
  function.walk([](vector::TransferReadOp read) {
    if (read.getVectorType().getRank() != 2 || read.isMasked())
      return;
    OpBuilder builder(read);
    read.getIndicesMutable()[read.getIndices().size() - 1].set(
        emitIndex(builder, read.getLoc(), 0));
  });
}

static void eraseFirst(func::FuncOp function,
                       function_ref<bool(Operation *)> matches) {
  function.walk([&](Operation *op) {
    if (!matches(op))
      return WalkResult::advance();
    op->erase();
    return WalkResult::interrupt();
  });
}

static void dropCopy(func::FuncOp function) {
  eraseFirst(function, [](Operation *op) {
    return isa<memref::CopyOp, linalg::CopyOp>(op) &&
           op->getNumResults() == 0 &&
           !isSameView(op->getOperand(0), op->getOperand(1));
  });
}

static void dropFree(func::FuncOp function) {
  eraseFirst(function, llvm::IsaPred<memref::DeallocOp>);
}

static Fault mask("lowering-mask-off-by-one", "Ends each mask one lane early",
                  shortenMasks);
static Fault oneLength("lowering-one-length",
                       "Ends scalable masks one lane early, at 512 bits only",
                       shortenMasksAt512Bits);
static Fault swapped("lowering-swapped-operands",
                     "Transposes each square outer product", swapOuterProducts);
static Fault wrongTile("lowering-wrong-tile",
                       "Reads each tile from the first column of tiles",
                       readFirstColumnOfTiles);
static Fault droppedCopy("lowering-dropped-copy", "Removes the first copy",
                         dropCopy);
static Fault leak("lowering-leak", "Removes the first free", dropFree);

} // namespace lowering_faults
