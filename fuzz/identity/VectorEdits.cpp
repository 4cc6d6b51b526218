// Cures for masks and vector transfers.

#include "fuzz/identity/Edits.h"

#include "mlir/Dialect/ArmSME/IR/ArmSME.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace tilefuzz;
using vector::TransferReadOp;
using vector::TransferWriteOp;

/// Null takes the mask operand away.
static void setMask(Operation *transfer, Value mask) {
  MutableOperandRange operand =
      isa<TransferReadOp>(transfer)
          ? cast<TransferReadOp>(transfer).getMaskMutable()
          : cast<TransferWriteOp>(transfer).getMaskMutable();
  if (mask)
    operand.assign(mask);
  else
    operand.clear();
}

static void setInBounds(VectorTransferOpInterface op, ArrayRef<bool> inBounds) {
  op->setAttr("in_bounds", Builder(op).getBoolArrayAttr(inBounds));
}

bool edits::takeOutOfMask(RewriterBase &rewriter, Operation *op) {
  auto region = dyn_cast<vector::MaskOp>(op->getParentOp());
  if (!region || region.getMaskableOp() != op)
    return false;
  if (isa<VectorTransferOpInterface>(op))
    setMask(op, region.getMask());
  op->moveBefore(region);
  rewriter.replaceOp(region, op->getResults());
  rewriter.setInsertionPoint(op);
  return true;
}

/// The dimensions of the memory that a transfer walks, in the order of its
/// vector's. Empty if it broadcasts.
static SmallVector<int64_t> getWalkedDims(VectorTransferOpInterface op) {
  AffineMap map = op.getPermutationMap();
  if (!map.isProjectedPermutation())
    return {};
  return llvm::map_to_vector(
      llvm::seq(map.getNumResults()),
      [&](unsigned index) -> int64_t { return map.getDimPosition(index); });
}

/// For each dimension of the vector, its place among those of the mask, which
/// are in the order of the memory.
static SmallVector<int64_t> getMaskOrder(VectorTransferOpInterface op) {
  SmallVector<int64_t> dims = getWalkedDims(op);
  return llvm::map_to_vector(dims, [&](int64_t dim) -> int64_t {
    return llvm::count_if(dims, [&](int64_t other) { return other < dim; });
  });
}

static Value permuteVector(OpBuilder &builder, Value vector,
                           ArrayRef<int64_t> order) {
  if (llvm::is_sorted(order))
    return vector;
  return vector::TransposeOp::create(builder, vector.getLoc(), vector, order);
}

/// The lanes that are enabled and within bounds, in the shape of the vector.
static Value makeActiveLanes(OpBuilder &builder, VectorTransferOpInterface op) {
  Location location = op.getLoc();
  SmallVector<Value> limits;
  for (int64_t dim : getWalkedDims(op))
    limits.push_back(arith::SubIOp::create(
        builder, location, edits::getSize(builder, op.getBase(), dim),
        op.getIndices()[dim]));
  Value active = vector::CreateMaskOp::create(
      builder, location, op.getVectorType().clone(builder.getI1Type()), limits);
  if (Value mask = findMask(op))
    return arith::AndIOp::create(
        builder, location, active,
        permuteVector(builder, mask, getMaskOrder(op)));
  return active;
}

bool edits::selectPadding(RewriterBase &rewriter, Operation *op) {
  auto read = dyn_cast<TransferReadOp>(op);
  if (!read || getWalkedDims(read).empty())
    return false;
  Value active = makeActiveLanes(rewriter, read);
  Operation *whole =
      isa<vector::MaskOp>(op->getParentOp()) ? op->getParentOp() : op;
  rewriter.setInsertionPointAfter(whole);
  Value padding = vector::BroadcastOp::create(
      rewriter, op->getLoc(), read.getType(), read.getPadding());
  auto select = arith::SelectOp::create(rewriter, op->getLoc(), active,
                                        whole->getResult(0), padding);
  whole->getResult(0).replaceAllUsesExcept(select, select);
  return true;
}

bool edits::dropMask(RewriterBase &rewriter, Operation *op) {
  Value mask = findMask(op);
  if (auto product = dyn_cast<arm_sme::OuterProductOp>(op)) {
    product.getLhsMaskMutable().clear();
    product.getRhsMaskMutable().clear();
    return mask != nullptr;
  }
  bool changed = takeOutOfMask(rewriter, op);
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  if (!transfer && changed) {
    // The lanes that were off may be poison.
    for (OpOperand &operand : op->getOpOperands())
      if (auto type = dyn_cast<VectorType>(operand.get().getType());
          type && type.clone(rewriter.getI1Type()) == mask.getType())
        operand.set(
            arith::SelectOp::create(rewriter, op->getLoc(), mask, operand.get(),
                                    makeOne(rewriter, op->getLoc(), type)));
  }
  if (!transfer || !mask)
    return changed;
  // The lanes that were off may lie beyond the memory, or be uninitialised.
  selectPadding(rewriter, op);
  setMask(op, nullptr);
  setInBounds(transfer,
              llvm::map_to_vector(
                  llvm::seq(transfer.getTransferRank()),
                  [&](unsigned dim) { return transfer.isBroadcastDim(dim); }));
  return true;
}

bool edits::maskBounds(RewriterBase &rewriter, Operation *op) {
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  if (!transfer || getWalkedDims(transfer).empty())
    return false;
  takeOutOfMask(rewriter, op);
  setMask(op, permuteVector(rewriter, makeActiveLanes(rewriter, transfer),
                            invertPermutationVector(getMaskOrder(transfer))));
  setInBounds(transfer, SmallVector<bool>(transfer.getTransferRank(), true));
  return true;
}

bool edits::useIdentityMap(RewriterBase &rewriter, Operation *op) {
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  if (!transfer || !transfer.getPermutationMap().isProjectedPermutation() ||
      transfer.getShapedType().getRank() == 0)
    return false;
  takeOutOfMask(rewriter, op);
  VectorType type = transfer.getVectorType();
  int64_t rank = transfer.getShapedType().getRank();
  SmallVector<int64_t> shape(rank, 1);
  SmallVector<bool> scalable(rank, false);
  SmallVector<bool> inBounds(rank, true);
  for (auto [index, dim] : llvm::enumerate(getWalkedDims(transfer))) {
    shape[dim] = type.getDimSize(index);
    scalable[dim] = type.getScalableDims()[index];
    inBounds[dim] = transfer.isDimInBounds(index);
  }
  auto full = VectorType::get(shape, type.getElementType(), scalable);
  auto reshape = [&](VectorType to, Value vector) -> Value {
    return vector::ShapeCastOp::create(rewriter, op->getLoc(), to, vector);
  };
  SmallVector<int64_t> order = getMaskOrder(transfer);
  VectorType sorted =
      type.getRank() == 0
          ? type
          : vector::inferTransferOpMaskType(type, transfer.getPermutationMap())
                .clone(type.getElementType());
  if (Value mask = transfer.getMask())
    setMask(op, reshape(full.clone(rewriter.getI1Type()), mask));
  op->setAttr("permutation_map",
              AffineMapAttr::get(rewriter.getMultiDimIdentityMap(rank)));
  setInBounds(transfer, inBounds);
  if (auto write = dyn_cast<TransferWriteOp>(op)) {
    write.getValueToStoreMutable().assign(
        reshape(full, permuteVector(rewriter, write.getVector(),
                                    invertPermutationVector(order))));
    return true;
  }
  Value read = op->getResult(0);
  read.setType(full);
  rewriter.setInsertionPointAfter(op);
  Value lower = reshape(sorted, read);
  read.replaceAllUsesExcept(permuteVector(rewriter, lower, order),
                            lower.getDefiningOp());
  return true;
}

namespace {

/// A load or a store of consecutive elements.
struct RowAccess {
  Value memory;
  SmallVector<Value> indices;
  Value mask;
  /// What is stored, or what a load gives in the lanes that are off.
  Value vector;
};

} // namespace

static std::optional<RowAccess> getRowAccess(OpBuilder &builder,
                                             Operation *op) {
  if (auto load = dyn_cast<vector::MaskedLoadOp>(op))
    return RowAccess{load.getBase(), load.getIndices(), load.getMask(),
                     load.getPassThru()};
  if (auto store = dyn_cast<vector::MaskedStoreOp>(op))
    return RowAccess{store.getBase(), store.getIndices(), store.getMask(),
                     store.getValueToStore()};
  if (auto store = dyn_cast<vector::StoreOp>(op))
    return RowAccess{store.getBase(), store.getIndices(), nullptr,
                     store.getValueToStore()};
  if (auto load = dyn_cast<vector::LoadOp>(op))
    return RowAccess{load.getBase(), load.getIndices(), nullptr,
                     edits::makeOne(builder, op->getLoc(), load.getType())};
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  if (!transfer || transfer.getTransferRank() != 1 ||
      hasTrigger(op, "permuted|on-tensors"))
    return std::nullopt;
  auto read = dyn_cast<TransferReadOp>(op);
  return RowAccess{transfer.getBase(), transfer.getIndices(),
                   makeActiveLanes(builder, transfer),
                   read ? vector::BroadcastOp::create(builder, op->getLoc(),
                                                      read.getType(),
                                                      read.getPadding())
                        : transfer.getVector()};
}

/// Makes the access of one lane, and gives the vector after it.
static Value accessLane(OpBuilder &builder, Location location, RowAccess row,
                        Value lane, Value vector, bool isLoad) {
  row.indices.back() =
      arith::AddIOp::create(builder, location, row.indices.back(), lane);
  if (isLoad)
    return vector::InsertOp::create(
        builder, location,
        memref::LoadOp::create(builder, location, row.memory, row.indices),
        vector, OpFoldResult(lane));
  memref::StoreOp::create(
      builder, location,
      vector::ExtractOp::create(builder, location, vector, OpFoldResult(lane)),
      row.memory, row.indices);
  return vector;
}

bool edits::scalarizeAccess(RewriterBase &rewriter, Operation *op) {
  takeOutOfMask(rewriter, op);
  std::optional<RowAccess> row = getRowAccess(rewriter, op);
  auto type = row && row->vector ? cast<VectorType>(row->vector.getType())
                                 : VectorType();
  if (!type || type.getRank() != 1 || row->indices.empty())
    return false;
  Location location = op->getLoc();
  auto makeIndex = [&](int64_t value) -> Value {
    return arith::ConstantIndexOp::create(rewriter, location, value);
  };
  Value lanes = makeIndex(type.getDimSize(0));
  if (type.isScalable())
    lanes = arith::MulIOp::create(
        rewriter, location, lanes,
        vector::VectorScaleOp::create(rewriter, location));
  Value mask =
      row->mask ? row->mask
                : makeOne(rewriter, location, type.clone(rewriter.getI1Type()));
  bool isLoad = op->getNumResults() > 0;
  auto loop = scf::ForOp::create(rewriter, location, makeIndex(0), lanes,
                                 makeIndex(1), row->vector);
  Value lane = loop.getInductionVar();
  Value carried = loop.getRegionIterArg(0);
  rewriter.setInsertionPointToStart(loop.getBody());
  auto branch = scf::IfOp::create(
      rewriter, location,
      vector::ExtractOp::create(rewriter, location, mask, OpFoldResult(lane)),
      [&](OpBuilder &builder, Location) {
        scf::YieldOp::create(
            builder, location,
            accessLane(builder, location, *row, lane, carried, isLoad));
      },
      [&](OpBuilder &builder, Location) {
        scf::YieldOp::create(builder, location, carried);
      });
  scf::YieldOp::create(rewriter, location, branch.getResults());
  rewriter.replaceOp(op, loop.getResults().take_front(isLoad));
  return true;
}

/// `op` is the return of a function that nothing calls.
bool edits::passVectorsInMemory(RewriterBase &rewriter, Operation *op) {
  auto function = dyn_cast<func::FuncOp>(op->getParentOp());
  if (!function || !isa<func::ReturnOp>(op) || function.isPrivate())
    return false;
  Location location = op->getLoc();
  auto top = OpBuilder::atBlockBegin(&function.front());
  Value zero = arith::ConstantIndexOp::create(top, location, 0);
  auto getBufferType = [](Value value) {
    auto type = dyn_cast<VectorType>(value.getType());
    return type && !type.isScalable()
               ? MemRefType::get(type.getShape(), type.getElementType())
               : nullptr;
  };
  for (OpOperand &result : op->getOpOperands())
    if (MemRefType type = getBufferType(result.get())) {
      Value buffer = memref::AllocOp::create(rewriter, location, type);
      TransferWriteOp::create(rewriter, location, result.get(), buffer,
                              SmallVector<Value>(type.getRank(), zero));
      result.set(buffer);
    }
  for (Value argument : function.getArguments())
    if (MemRefType type = getBufferType(argument)) {
      auto vector = cast<VectorType>(argument.getType());
      argument.setType(type);
      auto read =
          TransferReadOp::create(top, location, vector, argument,
                                 SmallVector<Value>(type.getRank(), zero),
                                 makeOne(top, location, type.getElementType()));
      argument.replaceAllUsesExcept(read, read);
    }
  function.setType(rewriter.getFunctionType(function.front().getArgumentTypes(),
                                            op->getOperandTypes()));
  return true;
}
