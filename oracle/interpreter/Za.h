// SME's array ZA, and the modes in which a function runs.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_ZA_H
#define TILEFUZZ_ORACLE_INTERPRETER_ZA_H

#include "oracle/interpreter/Datum.h"

namespace tilefuzz::interp {

/// A square of bytes. Elements of N bytes make N tiles of it, and tile T has
/// every Nth row from row T on. So tiles of different widths overlap.
class Za {
public:
  /// A row or a column of a tile.
  struct Slice {
    /// Of one element.
    int64_t bytes;
    int64_t tile;
    /// Taken modulo the number of slices, as the hardware does.
    uint64_t index;
    bool isVertical = false;
  };

  /// It starts as zeros.
  explicit Za(unsigned vscale)
      : side(int64_t{16} * vscale), cells(side * side) {}

  /// In bytes.
  int64_t getSide() const { return side; }
  /// The place of the first byte of an element.
  int64_t locate(const Slice &slice, int64_t lane) const;
  Element read(int64_t place, Scalar type) const;
  void write(int64_t place, Scalar type, Element element);
  /// `elements` are a whole tile, row-major.
  void readTile(int64_t tile, Scalar type, Lanes elements) const;
  void writeTile(int64_t tile, Scalar type, Lanes elements);
  /// Sets the bytes of every `step`th row, from `first` on.
  void fillRows(int64_t first, int64_t step, Taint taint);

  bool operator==(const Za &) const = default;

private:
  struct Cell {
    Taint taint = 0;
    char byte = 0;
    /// Of the float that it is part of, to which alone the taint's error
    /// applies.
    uint8_t precision = 0;

    bool operator==(const Cell &) const = default;
  };

  int64_t side;
  std::vector<Cell> cells;
};

/// What a function's attributes say. `Open` leaves it to the plain lowering,
/// which gives a function the modes that its ops need.
struct FunctionModes {
  enum class Streaming { Open, Off, On, Compatible };
  enum class Storage { Open, Off, New, Unchanged, Out, InOut };
  Streaming streaming = Streaming::Open;
  Storage za = Storage::Open;

  static FunctionModes of(Operation *function);
};

/// PSTATE.SM and PSTATE.ZA in the function that is running.
struct SmeState {
  /// Absent where that is open.
  std::optional<bool> isStreaming = false;
  /// Null where ZA is off. It is made when it is first used.
  std::optional<Za> *za = nullptr;
  bool isZaOpen = false;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_ZA_H
