#include "oracle/data/Array.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APFloat.h"

#include <array>
#include <charconv>

using namespace tilefuzz;
using llvm::APFloat;

std::optional<ElementType> tilefuzz::getElementType(mlir::Type type) {
  type = mlir::getElementTypeOrSelf(type);
  if (type.isIndex())
    return ElementType::Index;
  if (type.isF16())
    return ElementType::F16;
  if (type.isBF16())
    return ElementType::BF16;
  if (type.isF32())
    return ElementType::F32;
  if (type.isF64())
    return ElementType::F64;
  for (ElementType integer :
       {ElementType::I1, ElementType::I8, ElementType::I16, ElementType::I32,
        ElementType::I64})
    if (type.isInteger(getBitWidth(integer)))
      return integer;
  return std::nullopt;
}

bool tilefuzz::isFloat(ElementType type) { return type >= ElementType::F16; }

unsigned tilefuzz::getBitWidth(ElementType type) {
  static constexpr std::array widths{1u,  8u,  16u, 32u, 64u,
                                     64u, 16u, 16u, 32u, 64u};
  return widths[static_cast<size_t>(type)];
}

unsigned tilefuzz::getByteSize(ElementType type) {
  return llvm::divideCeil(getBitWidth(type), 8u);
}

static const llvm::fltSemantics &getHalfSemantics(ElementType type) {
  return type == ElementType::F16 ? APFloat::IEEEhalf() : APFloat::BFloat();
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
  APFloat narrow(value);
  bool losesInfo = false;
  narrow.convert(getHalfSemantics(type), APFloat::rmNearestTiesToEven,
                 &losesInfo);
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
  case ElementType::F16:
  case ElementType::BF16:
    return APFloat(getHalfSemantics(type), llvm::APInt(16, bits & 0xffff))
        .convertToDouble();
  default:
    return llvm::SignExtend64(bits, getBitWidth(type));
  }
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
