#include "oracle/data/Array.h"

#include "oracle/data/WideInteger.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APFloat.h"

#include <array>
#include <charconv>
#include <cmath>

using namespace tilefuzz;
using llvm::APFloat;

/// In the order of the enumerators.
static constexpr std::array floatFormats{
    APFloat::S_IEEEhalf,       APFloat::S_BFloat,
    APFloat::S_IEEEsingle,     APFloat::S_IEEEdouble,
    APFloat::S_Float8E5M2,     APFloat::S_Float8E4M3,
    APFloat::S_Float8E3M4,     APFloat::S_Float8E4M3FN,
    APFloat::S_Float8E5M2FNUZ, APFloat::S_Float8E4M3FNUZ,
    APFloat::S_Float6E2M3FN,   APFloat::S_Float6E3M2FN,
    APFloat::S_Float4E2M1FN};

static ElementType countOn(ElementType first, unsigned distance) {
  return static_cast<ElementType>(static_cast<unsigned>(first) + distance);
}

static unsigned getDistance(ElementType first, ElementType type) {
  return static_cast<unsigned>(type) - static_cast<unsigned>(first);
}

std::optional<ElementType> tilefuzz::getElementType(mlir::Type type) {
  // Twice, for memrefs of vectors.
  type = mlir::getElementTypeOrSelf(mlir::getElementTypeOrSelf(type));
  if (type.isIndex())
    return ElementType::Index;
  if (auto real = llvm::dyn_cast<mlir::FloatType>(type)) {
    const auto *format = llvm::find(
        floatFormats, APFloat::SemanticsToEnum(real.getFloatSemantics()));
    if (format == floatFormats.end())
      return std::nullopt;
    return countOn(ElementType::F16, format - floatFormats.begin());
  }
  unsigned width = type.isInteger() ? type.getIntOrFloatBitWidth() : 0;
  if (width == 128)
    return wideIntegerType;
  if (width == 0 || width > 64)
    return std::nullopt;
  for (ElementType integer :
       {ElementType::I1, ElementType::I8, ElementType::I16, ElementType::I32,
        ElementType::I64})
    if (width == getBitWidth(integer))
      return integer;
  return countOn(ElementType::OtherInteger, width);
}

bool tilefuzz::isFloat(ElementType type) {
  return type >= ElementType::F16 && type < ElementType::OtherInteger;
}

const llvm::fltSemantics &tilefuzz::getSemantics(ElementType floatType) {
  return APFloat::EnumToSemantics(
      floatFormats[getDistance(ElementType::F16, floatType)]);
}

unsigned tilefuzz::getBitWidth(ElementType type) {
  static constexpr std::array widths{1u,  8u,  16u, 32u, 64u,
                                     64u, 16u, 16u, 32u, 64u};
  if (isNative(type))
    return widths[static_cast<size_t>(type)];
  if (type == wideIntegerType)
    return 64;
  return isFloat(type) ? APFloat::getSizeInBits(getSemantics(type))
                       : getDistance(ElementType::OtherInteger, type);
}

unsigned tilefuzz::getByteSize(ElementType type) {
  if (type == wideIntegerType)
    return sizeof(WideInteger);
  return llvm::PowerOf2Ceil(llvm::divideCeil(getBitWidth(type), 8u));
}

double tilefuzz::toDouble(Number number) {
  return std::visit([](auto value) { return static_cast<double>(value); },
                    number);
}

uint64_t tilefuzz::encode(ElementType type, Number number) {
  if (!isFloat(type)) {
    auto value =
        std::visit([](auto v) { return static_cast<int64_t>(v); }, number);
    return value & llvm::maskTrailingOnes<uint64_t>(getBitWidth(type));
  }
  double value = toDouble(number);
  if (type == ElementType::F64)
    return llvm::bit_cast<uint64_t>(value);
  if (type == ElementType::F32)
    return llvm::bit_cast<uint32_t>(static_cast<float>(value));
  const llvm::fltSemantics &semantics = getSemantics(type);
  if (!APFloat::semanticsHasInf(semantics)) {
    double largest = APFloat::getLargest(semantics).convertToDouble();
    value = std::clamp(value, -largest, largest);
  }
  if (std::isnan(value) && !APFloat::semanticsHasNaN(semantics))
    value = 0;
  APFloat narrow(value);
  bool losesInfo = false;
  narrow.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  return narrow.bitcastToAPInt().getZExtValue();
}

Number tilefuzz::decode(ElementType type, uint64_t bits) {
  switch (type) {
  case ElementType::I1:
    return static_cast<int64_t>(bits & 1);
  case ElementType::F64:
    return llvm::bit_cast<double>(bits);
  case ElementType::F32:
    return llvm::bit_cast<float>(static_cast<uint32_t>(bits));
  default:
    break;
  }
  unsigned width = getBitWidth(type);
  if (!isFloat(type))
    return llvm::SignExtend64(bits, width);
  return APFloat(getSemantics(type), llvm::APInt(64, bits).trunc(width))
      .convertToDouble();
}

std::string tilefuzz::formatElement(ElementType type, uint64_t bits) {
  Number number = decode(type, bits);
  if (!isFloat(type))
    return std::to_string(std::get<int64_t>(number));
  std::array<char, 32> text;
  double value = toDouble(number);
  char *end =
      type == ElementType::F64
          ? std::to_chars(text.begin(), text.end(), value).ptr
          : std::to_chars(text.begin(), text.end(), static_cast<float>(value))
                .ptr;
  return {text.data(), end};
}

Argument Argument::contiguous(Array data) {
  std::vector<int64_t> strides(data.shape.size(), 1);
  for (size_t dim = strides.size(); dim > 1; --dim)
    strides[dim - 2] = strides[dim - 1] * data.shape[dim - 1];
  return {std::move(data), 0, std::move(strides)};
}

Array tilefuzz::takeCorner(const Array &array, llvm::ArrayRef<int64_t> shape) {
  Array corner{array.type, shape.vec()};
  for (int64_t position : getPositions(
           shape, Argument::contiguous({array.type, array.shape}).strides, 0))
    corner.bits.push_back(array.bits[position]);
  return corner;
}

std::vector<int64_t> tilefuzz::getPositions(llvm::ArrayRef<int64_t> shape,
                                            llvm::ArrayRef<int64_t> strides,
                                            int64_t offset) {
  std::vector<int64_t> positions{offset};
  for (auto [size, stride] : llvm::zip_equal(shape, strides)) {
    std::vector<int64_t> inner;
    inner.reserve(positions.size() * size);
    for (int64_t position : positions)
      for (int64_t index = 0; index < size; ++index)
        inner.push_back(position + index * stride);
    positions = std::move(inner);
  }
  return positions;
}
