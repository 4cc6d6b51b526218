// The bufferization dialect. Between a tensor and a buffer, data is copied.

#include "oracle/interpreter/Shapes.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace tilefuzz::interp {

using namespace bufferization;

static Action decodeAllocTensor(AllocTensorOp op, Decoder &d) {
  if (op.getCopy())
    return [source = d.use(op.getCopy()), result = d.slot(op)](Machine &m) {
      m[result] = m.take(source);
      return success();
    };
  return decodeEmpty(op.getResult(), op.getDynamicSizes(), d);
}

/// Copies the first operand to a new buffer of the result's type.
static Action decodeCopyToBuffer(Operation *op, Decoder &d, Storage::Kind kind,
                                 uint64_t alignment) {
  return [source = d.slot(op->getOperand(0)), result = d.slot(op->getResult(0)),
          layout = Layout(op->getResult(0).getType(), d.vscale), kind,
          alignment](Machine &m) {
    if (failed(layout.allocate(m, m[result], m[source].sizes, kind, alignment)))
      return failure();
    return copyChecked(m, m[result].getScalarView(layout.getWidth()),
                       m[source].getScalarView(layout.getWidth()));
  };
}

static Action decodeClone(CloneOp op, Decoder &d) {
  return decodeCopyToBuffer(op, d, Storage::Kind::Heap, 0);
}

static Action decodeToBuffer(ToBufferOp op, Decoder &d) {
  // Which buffer the tensor will get is not known, so nor is its alignment.
  return
      [copy = decodeCopyToBuffer(op, d, Storage::Kind::Borrowed, anyAlignment),
       isReadOnly = op.getReadOnly(), result = d.slot(op)](Machine &m) {
        if (failed(copy(m)))
          return failure();
        m[result].storage->isReadOnly = isReadOnly;
        return success();
      };
}

/// Whether bufferization could write in place through this use of a tensor.
static bool mayWriteThrough(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto structured = dyn_cast<linalg::LinalgOp>(user))
    return structured.isDpsInit(&use);
  if (isa<tensor::ExtractSliceOp, tensor::CastOp, tensor::ExpandShapeOp,
          tensor::CollapseShapeOp>(user))
    return llvm::any_of(user->getUses(), mayWriteThrough);
  if (isa<tensor::InsertSliceOp, MaterializeInDestinationOp>(user))
    return use.getOperandNumber() != 0;
  return !isa<tensor::ExtractOp, tensor::DimOp, vector::TransferReadOp,
              func::ReturnOp>(user) &&
         !user->hasTrait<OpTrait::Elementwise>();
}

static Action decodeToTensor(ToTensorOp op, Decoder &d) {
  return
      [source = d.slot(op.getBuffer()), result = d.slot(op),
       mayChange = op.getWritable() &&
                   llvm::any_of(op->getUses(), mayWriteThrough)](Machine &m) {
        const Datum &buffer = m[source];
        if (failed(m.touch(buffer, Access::Read)) ||
            failed(m.createCopy(m[result], buffer)))
          return failure();
        if (mayChange)
          for (int64_t position :
               getPositions(buffer.sizes, buffer.strides, buffer.offset))
            buffer.storage->lanes.taints[position] |= unspecified;
        return success();
      };
}

static Action decodeMaterialize(MaterializeInDestinationOp op, Decoder &d) {
  return [source = d.use(op.getSource()), dest = d.slot(op.getDest()),
          results = d.slots(op->getResults())](Machine &m) {
    if (results.empty())
      return copyChecked(m, m[dest], m[source.slot]);
    if (failed(m.checkSameShape(m[source.slot].sizes, m[dest].sizes)))
      return failure();
    m.forward(results, source);
    return success();
  };
}

static Action decodeOwnedDealloc(DeallocOp op, Decoder &d) {
  return [buffers = d.slots(op.getMemrefs()),
          conditions = d.slots(op.getConditions()),
          retained = d.slots(op.getRetained()),
          results = d.slots(op.getUpdatedConditions())](Machine &m) {
    Dims isOwned;
    if (failed(m.read(conditions, "a condition", isOwned)))
      return failure();
    // By address, since a memref.view has storage of its own.
    llvm::MapVector<int64_t, Storage *> owned;
    for (auto [buffer, condition] : llvm::zip_equal(buffers, isOwned))
      if (condition)
        owned.insert({m[buffer].storage->address, m[buffer].storage.get()});
    for (auto [buffer, result] : llvm::zip_equal(retained, results))
      m[result].setInteger(owned.contains(m[buffer].storage->address) ? -1 : 0);
    for (Slot buffer : retained)
      owned.erase(m[buffer].storage->address);
    for (auto [address, storage] : owned)
      if (failed(m.free(*storage)))
        return failure();
    return success();
  };
}

void addBufferizationOps(OpTable &table) {
  table.add(decodeAllocTensor, decodeClone, decodeToBuffer, decodeToTensor,
            decodeMaterialize, decodeOwnedDealloc);
  table.addPassive<DeallocTensorOp>();
}

} // namespace tilefuzz::interp
