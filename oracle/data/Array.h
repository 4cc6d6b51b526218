// The data that kernels take and give.

#ifndef TILEFUZZ_ORACLE_DATA_ARRAY_H
#define TILEFUZZ_ORACLE_DATA_ARRAY_H

#include "mlir/IR/Types.h"
#include "llvm/ADT/APFloat.h"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace tilefuzz {

enum class ElementType : uint8_t {
  I1,
  I8,
  I16,
  I32,
  I64,
  Index,
  F16,
  BF16,
  F32,
  F64,
  F8E5M2,
  F8E4M3,
  F8E3M4,
  F8E4M3FN,
  F8E5M2FNUZ,
  F8E4M3FNUZ,
  F6E2M3FN,
  F6E3M2FN,
  F4E2M1FN,
  /// An integer of any other width is this plus its width.
  OtherInteger,
};

/// The element type of a scalar or shaped type, if data can have it.
std::optional<ElementType> getElementType(mlir::Type type);
bool isFloat(ElementType type);
unsigned getBitWidth(ElementType type);
/// Whether a CPU has it: not a float of 8 bits or fewer, nor an `i4`.
inline bool isNative(ElementType type) { return type <= ElementType::F64; }
const llvm::fltSemantics &getSemantics(ElementType floatType);
/// The bytes that one element takes in a memref.
unsigned getByteSize(ElementType type);

/// A value as people write it, before it has a type.
using Number = std::variant<int64_t, double>;

/// The bits of `number` as a `type`. Integers wrap and floats round. A float
/// without infinities saturates, and one without NaNs has zero for them.
uint64_t encode(ElementType type, Number number);
/// The value of `bits`. Integers other than i1 are read as signed.
Number decode(ElementType type, uint64_t bits);
double toDouble(Number number);
/// The shortest text that reads back as the same `type`.
std::string formatElement(ElementType type, uint64_t bits);

/// What else MLIR allows an element to be, beside the value that it has.
struct Freedom {
  /// How far a float may be from that value.
  double error = 0;
  /// A float may also have the other sign.
  bool eitherSign = false;
  bool anyValue = false;

  bool operator==(const Freedom &) const = default;
};

/// A scalar (no dimensions), tensor, vector or the contents of a memref.
struct Array {
  ElementType type = ElementType::I32;
  std::vector<int64_t> shape;
  /// Row-major; each element's bits, zero-extended.
  std::vector<uint64_t> bits;
  /// Empty, or for each element whether it is uninitialised or poison.
  std::vector<bool> undefined;
  /// Empty, or one for each element.
  std::vector<Freedom> freedom;

  Freedom getFreedom(size_t index) const {
    return freedom.empty() ? Freedom() : freedom[index];
  }
  bool isDefined(size_t index) const {
    return undefined.empty() || !undefined[index];
  }
};

/// One argument of a call. A tensor has a layout too, the identity, because
/// a schedule may bufferize it.
struct Argument {
  Array data;
  /// Where the elements lie in their buffer, counted in elements. No stride is
  /// negative, and no two elements share a place.
  int64_t offset = 0;
  std::vector<int64_t> strides;

  /// `data` with the identity layout.
  static Argument contiguous(Array data);
};

using Arguments = std::vector<Argument>;

/// Something that a program prints, or shows to a placeholder.
struct Event {
  enum class Kind : uint8_t { String, Number, Memref, Placeholder };
  Kind kind = Kind::Number;
  /// The string, or the placeholder's name.
  std::string label;
  /// A number is an `i64` or an `f64`, as MLIR's runner utilities take it.
  std::vector<Array> values;
  /// A run of such events may come in any order.
  bool mayMove = false;
};

struct Transcript {
  /// Without brackets, commas and line feeds, which depend on the lowering.
  std::vector<Event> events;
  /// What was printed, for people. Only the reference has it.
  std::string text;
};

/// What a call leaves behind.
struct Outputs {
  std::vector<Array> results;
  /// One for each argument: the final contents of a memref, or nothing.
  std::vector<std::optional<Array>> arguments;
  Transcript transcript;
};

/// The longest vectors, in multiples of 128 bits. The data of a scalable vector
/// are given for this length.
constexpr unsigned maxVscale = 16;
/// The first `shape` elements of each dimension of `array`.
Array takeCorner(const Array &array, llvm::ArrayRef<int64_t> shape);

/// The place in its buffer of each element of a strided view, row-major.
std::vector<int64_t> getPositions(llvm::ArrayRef<int64_t> shape,
                                  llvm::ArrayRef<int64_t> strides,
                                  int64_t offset);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_DATA_ARRAY_H
