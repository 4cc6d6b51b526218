// Rounding to, and the encodings of, the element types.

#include "oracle/interpreter/Scalar.h"

#include "oracle/data/WideInteger.h"

#include "mlir/IR/TypeUtilities.h"

#include <cmath>
#include <unordered_map>

namespace tilefuzz::interp {

constexpr int doublePrecision = 53;

std::optional<Scalar> Scalar::find(Type type) {
  // Twice, for memrefs of vectors.
  type = getElementTypeOrSelf(getElementTypeOrSelf(type));
  if (type.isIndex())
    return Scalar{64};
  if (type.isInteger(128))
    return Scalar{.isWide = true};
  if (auto integer = dyn_cast<IntegerType>(type)) {
    if (integer.getWidth() == 0 || integer.getWidth() > 64)
      return std::nullopt;
    return Scalar{integer.getWidth()};
  }
  if (type.isF32())
    return Scalar{32, 24};
  if (type.isF64())
    return Scalar{64, doublePrecision};
  if (type.isF16())
    return Scalar{16, 11};
  if (type.isBF16())
    return Scalar{16, 8};
  std::optional<ElementType> small = getElementType(type);
  if (!small)
    return std::nullopt;
  int precision = APFloat::semanticsPrecision(getSemantics(*small));
  return Scalar{getBitWidth(*small), precision, small};
}

ElementType Scalar::getFloatType() const {
  if (small)
    return *small;
  if (width == 16)
    return precision == 8 ? ElementType::BF16 : ElementType::F16;
  return width == 32 ? ElementType::F32 : ElementType::F64;
}

bool Scalar::overflows(double value) const {
  if (!small || APFloat::semanticsHasInf(getSemantics(*small)))
    return false;
  const llvm::fltSemantics &semantics = getSemantics(*small);
  return std::isnan(value)
             ? !APFloat::semanticsHasNaN(semantics)
             : std::abs(value) >
                   APFloat::getLargest(semantics).convertToDouble();
}

double Scalar::round(double value) const {
  if (small)
    return toDouble(decode(*small, encode(*small, value)));
  if (width == 64)
    return value;
  if (width == 32)
    return static_cast<float>(value);
  if (value == 0 || !std::isfinite(value))
    return value;
  int lastPlace =
      std::max(std::ilogb(value), 1 - getMaxExponent()) - (precision - 1);
  double rounded =
      std::ldexp(std::nearbyint(std::ldexp(value, -lastPlace)), lastPlace);
  if (std::abs(rounded) >= std::ldexp(1.0, getMaxExponent() + 1))
    return std::copysign(INFINITY, value);
  return rounded;
}

// A narrow float's fields, moved to their places in a double, give its value
// scaled by the difference of the biases. Subnormals included. NaNs take no
// arithmetic, so that their payloads survive a bitcast there and back.

int64_t Scalar::fromBits(uint64_t bits) const {
  if (!isFloat() || width == 64)
    return wrap(bits);
  if (small)
    return asWord(toDouble(decode(*small, bits)));
  uint64_t sign = (bits >> (width - 1)) << 63;
  uint64_t fields = bits & llvm::maskTrailingOnes<uint64_t>(width - 1);
  int64_t moved = fields << (doublePrecision - precision);
  if (static_cast<int>(fields >> (precision - 1)) > 2 * getMaxExponent())
    return sign | moved | asWord(INFINITY);
  return sign |
         asWord(asDouble(moved) * getPowerOfTwo(1023 - getMaxExponent()));
}

uint64_t Scalar::toBits(int64_t word) const {
  if (!isFloat() || width == 64)
    return asUnsigned(word);
  if (small)
    return encode(*small, asDouble(word));
  uint64_t sign = static_cast<uint64_t>(word < 0) << (width - 1);
  if (std::isfinite(asDouble(word)))
    word = asWord(asDouble(word) * getPowerOfTwo(getMaxExponent() - 1023));
  return sign | ((word >> (doublePrecision - precision)) &
                 llvm::maskTrailingOnes<uint64_t>(width - 1));
}

/// By digest, the values of i128 that are not their own.
static std::unordered_map<int64_t, WideInteger> &getLargeIntegers() {
  thread_local std::unordered_map<int64_t, WideInteger> integers;
  return integers;
}

int64_t Scalar::fromMemory(const char *memory) const {
  WideInteger bits;
  std::memcpy(&bits, memory, getBytes());
  if (!isWide)
    return fromBits(bits.low);
  uint64_t digest = bits.getDigest();
  if (digest != bits.low)
    getLargeIntegers().try_emplace(digest, bits);
  return digest;
}

void Scalar::toMemory(int64_t word, char *memory) const {
  WideInteger bits = WideInteger::extend(toBits(word));
  if (auto large = getLargeIntegers().find(word);
      isWide && large != getLargeIntegers().end())
    bits = large->second;
  std::memcpy(memory, &bits, getBytes());
}

int64_t Scalar::fromInteger(const APInt &integer) const {
  return isWide
             ? fromMemory(reinterpret_cast<const char *>(integer.getRawData()))
             : wrap(integer.getZExtValue());
}

int64_t Scalar::fromAttribute(Attribute number) const {
  if (auto real = dyn_cast<FloatAttr>(number))
    return fromBits(real.getValue().bitcastToAPInt().getZExtValue());
  return fromInteger(cast<IntegerAttr>(number).getValue());
}

} // namespace tilefuzz::interp
