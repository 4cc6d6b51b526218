// Moves a vector to or from a tensor or a memref. Every vector load and store
// with regular addresses is one of these.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_TRANSFER_H
#define TILEFUZZ_ORACLE_INTERPRETER_TRANSFER_H

#include "oracle/interpreter/Decoder.h"

#include "mlir/Interfaces/VectorInterfaces.h"

namespace tilefuzz::interp {

class Transfer {
public:
  /// Along the innermost dimensions of `base`, and in bounds.
  Transfer(ShapedType base, VectorType vector, Decoder &d, Value mask = {});
  /// As a transfer op says, under its own mask or that of a vector.mask.
  Transfer(VectorTransferOpInterface op, Decoder &d);

  ArrayRef<int64_t> getShape() const { return shape; }
  /// Lanes past the end of a row then have no value. They are still a fault
  /// past the end of the whole view, where a target may trap.
  void allowReadsPastRow() { mayPassRow = true; }
  /// Lanes that are masked off, or past the end where that is allowed, are left
  /// as they are, in `vector` and in `base`.
  LogicalResult run(Machine &m, const Datum &base, ArrayRef<int64_t> indices,
                    Datum &vector, Access access) const;

private:
  /// A dimension of the vector.
  struct Axis {
    /// The dimension of the base that it runs along; none for a broadcast, and
    /// within an element of a memref of vectors.
    std::optional<unsigned> baseDim;
    bool isInBounds = true;
    /// In the base, where there is no `baseDim`.
    int64_t stride = 0;
    int64_t maskStride = 0;
  };
  class Run;
  void addElementAxes(ShapedType base, Decoder &d);

  Dims shape;
  SmallVector<Axis, 4> axes;
  std::optional<Slot> mask;
  bool isSupported = true;
  bool mayPassRow = false;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_TRANSFER_H
