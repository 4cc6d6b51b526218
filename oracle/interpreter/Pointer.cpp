#include "oracle/interpreter/Pointer.h"

#include "oracle/interpreter/Freedom.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace tilefuzz::interp {

MemRefType findDescribedMemRef(Value descriptor) {
  auto cast = descriptor.getDefiningOp<UnrealizedConversionCastOp>();
  auto type = cast && cast->getNumOperands() == 1
                  ? dyn_cast<MemRefType>(cast.getOperand(0).getType())
                  : MemRefType();
  return type && isSupported(type) &&
                 type.getElementType().isIntOrIndexOrFloat()
             ? type
             : MemRefType();
}

std::optional<Scalar> Pointer::findStoredType(Value pointer) {
  while (auto step = pointer.getDefiningOp<LLVM::GEPOp>())
    pointer = step.getBase();
  auto field = pointer.getDefiningOp<LLVM::ExtractValueOp>();
  MemRefType type =
      field ? findDescribedMemRef(field.getContainer()) : MemRefType();
  return type ? Scalar::find(type) : std::nullopt;
}

LogicalResult Pointer::access(Machine &m, int64_t bit, Scalar type,
                              Element &element, Access access) const {
  Storage &buffer = *m[slot].storage;
  if (failed(m.observe(m[slot].scalar.taint, "an address")))
    return failure();
  int64_t size = int64_t{8} * stored.getBytes();
  bit = wrappingAdd(bit, wrappingMul(m[slot].offset, 8));
  bool isWhole = bit % size == 0 && type.width == stored.width &&
                 (type.width == size || type.isWide) &&
                 type.precision == stored.precision &&
                 type.isWide == stored.isWide;
  if (!isWhole && (type.isWide || stored.isWide))
    return m.fail(Status::Unsupported, "type-punning",
                  "it takes an i128 apart");
  Element loaded;
  for (unsigned done = 0; done < type.width;) {
    int64_t at = wrappingAdd(bit, done);
    int64_t position = llvm::divideFloorSigned(at, size);
    if (failed(m.touch(buffer, {position}, access)))
      return failure();
    Element old = buffer.lanes.get(position);
    if (isWhole) {
      if (access == Access::Read)
        element = old;
      else
        buffer.lanes.set(position, element);
      return success();
    }
    unsigned skipped = llvm::mod(at, size);
    unsigned count = std::min<unsigned>(size - skipped, type.width - done);
    uint64_t mask = llvm::maskTrailingOnes<uint64_t>(count);
    uint64_t bits = stored.toBits(old.word);
    if (access == Access::Read) {
      loaded.word |= static_cast<int64_t>((bits >> skipped & mask) << done);
      loaded.taint |= reinterpret(old.taint);
    } else {
      bits = (bits & ~(mask << skipped)) |
             (type.toBits(element.word) >> done & mask) << skipped;
      Taint kept = skipped > 0 || count < stored.width ? old.taint : 0;
      buffer.lanes.set(position,
                       {stored.fromBits(stored.asUnsigned(bits)),
                        reinterpret(element.taint) | reinterpret(kept)});
    }
    done += count;
  }
  if (access == Access::Read)
    element = {type.fromBits(loaded.word), loaded.taint};
  return success();
}

} // namespace tilefuzz::interp
