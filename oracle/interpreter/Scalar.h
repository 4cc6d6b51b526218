// Element types, and how the interpreter holds an element in 64 bits.
//
// An integer is held sign-extended, so a true i1 is -1. A float is held as the
// double of the same value. Widening is therefore free. An i128 is held as
// its digest, so it can be moved and compared, but not computed with.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_SCALAR_H
#define TILEFUZZ_ORACLE_INTERPRETER_SCALAR_H

#include "oracle/data/Array.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/bit.h"

namespace tilefuzz::interp {

using namespace mlir;

inline double asDouble(int64_t word) { return llvm::bit_cast<double>(word); }
inline int64_t asWord(double value) { return llvm::bit_cast<int64_t>(value); }

inline double getPowerOfTwo(int exponent) {
  return asDouble(static_cast<int64_t>(1023 + exponent) << 52);
}

inline int64_t wrappingAdd(int64_t a, int64_t b) {
  return static_cast<uint64_t>(a) + static_cast<uint64_t>(b);
}
inline int64_t wrappingMul(int64_t a, int64_t b) {
  return static_cast<uint64_t>(a) * static_cast<uint64_t>(b);
}

/// An integer type of up to 64 bits, i128, or a float type that data can have.
struct Scalar {
  static constexpr unsigned maxBytes = 16;

  unsigned width = 64;
  /// The bits in a float's significand, the implicit one included; otherwise 0.
  int precision = 0;
  /// Set for a float of 8 bits or fewer. Few of those follow IEEE's layout, so
  /// the functions below may understate their range.
  std::optional<ElementType> small;
  /// Set for i128. `width` is then that of the digest.
  bool isWide = false;

  /// The type of the numbers in `type`, if the interpreter has it.
  static std::optional<Scalar> find(Type type);
  static Scalar of(Type type) { return *find(type); }

  bool isFloat() const { return precision != 0; }
  int getMaxExponent() const { return (1 << (width - precision - 1)) - 1; }
  /// The distance from 1 to the next float.
  double getEpsilon() const { return getPowerOfTwo(1 - precision); }
  double getLeastNormal() const { return getPowerOfTwo(1 - getMaxExponent()); }
  double getLargest() const {
    return getPowerOfTwo(getMaxExponent()) * (2 - getEpsilon());
  }
  ElementType getFloatType() const;
  /// Whether the type has neither `value` nor an infinity to stand for it.
  bool overflows(double value) const;
  unsigned getBytes() const { return isWide ? maxBytes : (width + 7) / 8; }

  int64_t wrap(uint64_t bits) const {
    return static_cast<int64_t>(bits << (64 - width)) >> (64 - width);
  }
  uint64_t asUnsigned(int64_t word) const {
    return word & (~uint64_t(0) >> (64 - width));
  }
  int64_t getMinSigned() const { return wrap(uint64_t(1) << (width - 1)); }

  /// The nearest value of this float type, with ties to even.
  double round(double value) const;

  /// Convert from and to the bits that memory would hold.
  int64_t fromBits(uint64_t bits) const;
  uint64_t toBits(int64_t word) const;
  /// Likewise, for the `getBytes()` bytes at `memory`.
  int64_t fromMemory(const char *memory) const;
  void toMemory(int64_t word, char *memory) const;
  int64_t fromInteger(const APInt &integer) const;
  /// `number` is an integer or a float attribute.
  int64_t fromAttribute(Attribute number) const;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_SCALAR_H
