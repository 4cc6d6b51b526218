// A pointer of the LLVM dialect that was taken out of a memref's descriptor.
// Its datum has the memref's storage, and an offset in bytes.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_POINTER_H
#define TILEFUZZ_ORACLE_INTERPRETER_POINTER_H

#include "oracle/interpreter/Decoder.h"

namespace tilefuzz::interp {

/// The memref that `descriptor` is a cast of, if its elements are scalars.
MemRefType findDescribedMemRef(Value descriptor);

class Pointer {
public:
  /// The type of the elements in the buffer that `pointer` points into.
  static std::optional<Scalar> findStoredType(Value pointer);

  Pointer(Value pointer, Decoder &d)
      : stored(*findStoredType(pointer)), slot(d.slot(pointer)) {}

  /// Moves one element, which lies `bit` bits on. Its type need not be the
  /// stored one. Only the bounds of the whole buffer count.
  LogicalResult access(Machine &m, int64_t bit, Scalar type, Element &element,
                       Access access) const;

  const Scalar stored;

private:
  Slot slot;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_POINTER_H
