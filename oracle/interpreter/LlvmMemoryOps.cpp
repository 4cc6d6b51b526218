// The ops of the LLVM dialect that compute addresses, load and store.

#include "oracle/interpreter/LlvmOps.h"
#include "oracle/interpreter/Pointer.h"

namespace tilefuzz::interp {

static bool isSimpleAddress(Operation *any) {
  auto op = cast<LLVM::GEPOp>(any);
  return isPlainLlvmOp(op) && op.getIndices().size() == 1 &&
         !isa<VectorType>(op.getBase().getType()) &&
         op.getElemType().isIntOrFloat() && isSupported(op.getElemType());
}

/// A vector of addresses is left to the gather or the scatter that uses it.
static Action decodeAddress(Operation *any, Decoder &d) {
  auto op = cast<LLVM::GEPOp>(any);
  MixedIndex index{op.getRawConstantIndices()[0]};
  if (!op.getDynamicIndices().empty())
    index.slot = d.slot(op.getDynamicIndices()[0]);
  if (isa<VectorType>(op.getType()))
    index = {0};
  return [base = d.slot(op.getBase()), index, result = d.slot(op),
          bytes = Scalar::of(op.getElemType()).getBytes()](Machine &m) {
    auto [count, taint] =
        index.slot ? m[*index.slot].scalar : Element{index.constant};
    m[result] = m[base];
    m[result].offset = wrappingAdd(m[base].offset, wrappingMul(count, bytes));
    m[result].scalar.taint |= taint;
    return success();
  };
}

namespace {
/// The operands of a load or a store.
struct AccessParts {
  Value address;
  /// What is stored, or the result.
  Value data;
  Value mask = nullptr;
  Value passthru = nullptr;
  /// The active lanes lie side by side in memory.
  bool isCompressed = false;
};
} // namespace

static AccessParts getAccessParts(Operation *op) {
  bool isLoad = op->getNumResults() == 1;
  auto find = [&](unsigned index) {
    return index < op->getNumOperands() ? op->getOperand(index) : Value();
  };
  bool isCompressed =
      isa<LLVM::masked_expandload, LLVM::masked_compressstore>(op);
  if (isLoad)
    return {find(0), op->getResult(0), find(1), find(2), isCompressed};
  return {find(1), find(0), find(2), nullptr, isCompressed};
}

static bool isKnownAccess(Operation *op) {
  AccessParts parts = getAccessParts(op);
  return isPlainLlvmOp(op) && isSupported(parts.data.getType()) &&
         (!isa<VectorType>(parts.address.getType()) ||
          parts.address.getDefiningOp<LLVM::GEPOp>());
}

/// The lanes of a vector lie packed, even if they are less than a byte.
static Action decodeLlvmAccess(Operation *op, Decoder &d) {
  AccessParts parts = getAccessParts(op);
  auto findSlot = [&](Value value) {
    return value ? std::optional(d.slot(value)) : std::nullopt;
  };
  Scalar type = Scalar::of(parts.data.getType());
  int64_t step = type.width;
  Value distances;
  if (isa<VectorType>(parts.address.getType())) {
    auto addresses = parts.address.getDefiningOp<LLVM::GEPOp>();
    distances = addresses.getDynamicIndices()[0];
    step = int64_t{8} * Scalar::of(addresses.getElemType()).getBytes();
  }
  return [pointer = Pointer(parts.address, d), data = d.slot(parts.data),
          mask = findSlot(parts.mask), passthru = findSlot(parts.passthru),
          distances = findSlot(distances), isCompressed = parts.isCompressed,
          shape = d.getShape(parts.data.getType()), type, step,
          access = op->getNumResults() == 1 ? Access::Read
                                            : Access::Write](Machine &m) {
    if (access == Access::Read && !shape.empty() &&
        failed(passthru ? m.createCopy(m[data], m[*passthru])
                        : m.createFilled(m[data], shape, {0, poison})))
      return failure();
    Lanes lanes = m[data].getLanes();
    int64_t moved = 0;
    for (int64_t lane = 0; lane < lanes.size; ++lane) {
      Element isActive = mask ? m[*mask].getLanes().get(lane) : Element{-1};
      if (failed(m.observe(isActive.taint, "the mask")))
        return failure();
      if (!isActive.word)
        continue;
      Element place = distances ? m[*distances].getLanes().get(lane)
                                : Element{isCompressed ? moved++ : lane};
      Element element = lanes.get(lane);
      if (failed(m.observe(place.taint, "an address")) ||
          failed(pointer.access(m, wrappingMul(place.word, step), type, element,
                                access)))
        return failure();
      lanes.set(lane, element);
    }
    return m.charge(lanes.size);
  };
}

void addLlvmMemoryOps(OpTable &table) {
  using namespace LLVM;
  table.addAdmitted<GEPOp>(isSimpleAddress, decodeAddress);
  table.addAdmitted<LoadOp, StoreOp, MaskedLoadOp, MaskedStoreOp, masked_gather,
                    masked_scatter, masked_expandload, masked_compressstore>(
      isKnownAccess, decodeLlvmAccess);
}

} // namespace tilefuzz::interp
