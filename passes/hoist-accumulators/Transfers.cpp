// Finds a loop's accumulators and what they are computed from.

#include "passes/hoist-accumulators/Transfers.h"

#include "passes/common/Aliasing.h"

using namespace mlir;
using namespace tilefuzz;
using vector::TransferReadOp;
using vector::TransferWriteOp;

Operation *tilefuzz::getStatement(Operation *transfer) {
  Operation *parent = transfer->getParentOp();
  return isa<vector::MaskOp>(parent) ? parent : transfer;
}

Value tilefuzz::getMask(VectorTransferOpInterface transfer) {
  if (auto masking = dyn_cast<vector::MaskOp>(transfer->getParentOp()))
    return masking.getMask();
  return transfer.getMask();
}

scf::ForOp tilefuzz::getLoop(Accumulator accumulator) {
  return accumulator.write->getParentOfType<scf::ForOp>();
}

bool tilefuzz::isSameValue(Value a, Value b) {
  // Views are compared by how they are computed, which serves any value.
  return a == b || (a && b && isSameView(a, b));
}

bool tilefuzz::isSameSlice(tensor::ExtractSliceOp extract,
                           tensor::InsertSliceOp insert) {
  return extract.getType() == insert.getSourceType() &&
         extract.isSameAs(insert, [](OpFoldResult a, OpFoldResult b) {
           return isEqualConstantIntOrValue(a, b) ||
                  (isa<Value>(a) && isa<Value>(b) &&
                   isSameValue(cast<Value>(a), cast<Value>(b)));
         });
}

SetVector<Value> tilefuzz::getAddressing(Accumulator accumulator) {
  scf::ForOp loop = getLoop(accumulator);
  SetVector<Value> values;
  auto add = [&](ValueRange operands) {
    for (Value operand : operands)
      if (operand && !loop.isDefinedOutsideOfLoop(operand))
        values.insert(operand);
  };
  add(accumulator.read->getOperands());
  add({getMask(accumulator.read), getMask(accumulator.write)});
  // The first operand of these is the data.
  add(accumulator.write->getOperands().drop_front());
  for (Accumulator::Slice slice : accumulator.slices)
    add(slice.insert->getOperands().drop_front());
  for (size_t next = 0; next < values.size(); ++next)
    if (Operation *op = values[next].getDefiningOp())
      add(op->getOperands());
  return values;
}

/// The transfer that `statement` is or masks. One with two masks, or with a
/// pass-through value, is not matched.
template <typename Transfer>
static Transfer matchTransfer(Operation *statement) {
  auto masking = dyn_cast_or_null<vector::MaskOp>(statement);
  if (!masking)
    return dyn_cast_or_null<Transfer>(statement);
  auto transfer = dyn_cast_or_null<Transfer>(masking.getMaskableOp());
  if (!transfer || transfer.getMask() || masking.hasPassthru())
    return nullptr;
  return transfer;
}

/// Completes `accumulator` with a read of what its write overwrites, from the
/// same place if there is one.
static bool findRead(scf::ForOp loop, Accumulator &accumulator) {
  TransferWriteOp write = accumulator.write;
  for (Operation &statement : *loop.getBody()) {
    if (&statement == getStatement(write))
      break;
    auto read = matchTransfer<TransferReadOp>(&statement);
    if (!read || read.getVectorType() != write.getVectorType() ||
        !isSameValue(read.getBase(), write.getBase()))
      continue;
    accumulator.read = read;
    if (hasSamePlace(accumulator))
      break;
  }
  return bool(accumulator.read);
}

/// Follows a carried tensor down through its slices, to a write.
static std::optional<Accumulator> findInTensor(scf::ForOp loop,
                                               unsigned position) {
  Accumulator accumulator;
  accumulator.carried = position;
  Value before = loop.getRegionIterArg(position);
  Value after = loop.getYieldedValues()[position];
  while (auto insert = after.getDefiningOp<tensor::InsertSliceOp>()) {
    auto extracts = loop.getBody()->getOps<tensor::ExtractSliceOp>();
    auto extract = llvm::find_if(extracts, [&](tensor::ExtractSliceOp slice) {
      return slice.getSource() == before &&
             slice.getType() == insert.getSourceType();
    });
    if (insert.getDest() != before || extract == extracts.end())
      return std::nullopt;
    accumulator.slices.push_back({*extract, insert});
    before = *extract;
    after = insert.getSource();
  }
  accumulator.write = matchTransfer<TransferWriteOp>(after.getDefiningOp());
  if (!accumulator.write || accumulator.write.getBase() != before ||
      !findRead(loop, accumulator))
    return std::nullopt;
  return accumulator;
}

SmallVector<Accumulator, 1> tilefuzz::findAccumulators(scf::ForOp loop) {
  SmallVector<Accumulator, 1> found;
  for (unsigned position = 0; position < loop.getNumResults(); ++position)
    if (std::optional<Accumulator> accumulator = findInTensor(loop, position))
      found.push_back(*accumulator);
  for (Operation &statement : *loop.getBody()) {
    Accumulator accumulator;
    accumulator.write = matchTransfer<TransferWriteOp>(&statement);
    if (accumulator.write && accumulator.write.hasPureBufferSemantics() &&
        findRead(loop, accumulator))
      found.push_back(accumulator);
  }
  return found;
}
