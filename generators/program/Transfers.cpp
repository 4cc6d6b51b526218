// Builds vector.transfer_read and vector.transfer_write, with their masks.

#include "generators/program/Transfers.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

Value createMask(Program &program, VectorType type,
                 ArrayRef<OpFoldResult> counts) {
  return program.create<vector::CreateMaskOp>(
      type.clone(program.builder.getI1Type()),
      llvm::map_to_vector(counts, [&](OpFoldResult count) {
        return program.materialize(count);
      }));
}

Value scaleLanes(Program &program, int64_t lanes) {
  return program.create<arith::MulIOp>(program.create<vector::VectorScaleOp>(),
                                       program.getIndex(lanes));
}

Scalar broadcast(Program &program, Scalar scalar, VectorType type) {
  return {program.create<vector::BroadcastOp>(type, scalar.value),
          scalar.bound};
}

template <typename Op>
static Operation *complete(Program &program, Op op, const Transfer &transfer) {
  if (transfer.permutation)
    op.setPermutationMap(transfer.permutation);
  if (!transfer.mask)
    return op;
  if (transfer.masksRegion)
    return vector::maskOperation(program.builder, op, transfer.mask);
  op.getMaskMutable().assign(transfer.mask);
  return op;
}

Scalar readVector(Program &program, const Shaped &array, VectorType type,
                  const Transfer &transfer, int64_t padding) {
  SmallVector<bool> inBounds(type.getRank(), transfer.inBounds);
  auto read = program.create<vector::TransferReadOp>(
      type, array.value, transfer.indices,
      program.getConstant(type.getElementType(), padding), ArrayRef(inBounds));
  return {complete(program, read, transfer)->getResult(0),
          std::max<Bound>(program.getBound(array), std::abs(padding))};
}

Shaped writeVector(Program &program, Scalar vector, const Shaped &array,
                   const Transfer &transfer) {
  SmallVector<bool> inBounds(cast<VectorType>(vector.getType()).getRank(),
                             transfer.inBounds);
  auto write = program.create<vector::TransferWriteOp>(
      vector.value, array.value, transfer.indices, ArrayRef(inBounds));
  return program.noteWrite(complete(program, write, transfer), array,
                           std::max(vector.bound, program.getBound(array)));
}

} // namespace tilefuzz::generators
