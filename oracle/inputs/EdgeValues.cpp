#include "oracle/inputs/EdgeValues.h"

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/OpDefinition.h"

#include <cmath>

using namespace mlir;
using namespace tilefuzz;

constexpr size_t maxConstants = 12;
constexpr int64_t maxElementsOfConstant = 4;

namespace {
/// Keeps the first few different numbers.
class ConstantList {
public:
  void addFrom(Attribute attribute);

  std::vector<Number> numbers;

private:
  void add(Number number) {
    // These are edge values anyway.
    double size = std::abs(toDouble(number));
    if (size != 0 && size != 1 && std::isfinite(size) &&
        numbers.size() < maxConstants && !llvm::is_contained(numbers, number))
      numbers.push_back(number);
  }
  void addFrom(ArrayRef<AffineExpr> expressions) {
    for (AffineExpr expression : expressions)
      expression.walk([&](AffineExpr part) {
        if (auto constant = dyn_cast<AffineConstantExpr>(part))
          add(constant.getValue());
      });
  }
};
} // namespace

void ConstantList::addFrom(Attribute attribute) {
  if (auto integer = dyn_cast<IntegerAttr>(attribute)) {
    if (std::optional<int64_t> value = integer.getValue().trySExtValue())
      add(*value);
  } else if (auto real = dyn_cast<FloatAttr>(attribute)) {
    add(real.getValueAsDouble());
  } else if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attribute)) {
    for (int64_t index = 0;
         index < std::min(dense.getNumElements(), maxElementsOfConstant);
         ++index)
      addFrom(*(dense.value_begin<Attribute>() + index));
  } else if (auto array = dyn_cast<DenseI64ArrayAttr>(attribute)) {
    for (int64_t value : array.asArrayRef())
      add(value);
  } else if (auto map = dyn_cast<AffineMapAttr>(attribute)) {
    addFrom(map.getValue().getResults());
  } else if (auto set = dyn_cast<IntegerSetAttr>(attribute)) {
    addFrom(set.getValue().getConstraints());
  }
}

std::vector<Number> tilefuzz::findConstants(Operation *program) {
  ConstantList list;
  // Indices are the most frequent constants, and say the least about data.
  for (bool wantsIndices : {false, true})
    program->walk([&](Operation *op) {
      bool isConstant = op->hasTrait<OpTrait::ConstantLike>();
      bool isIndex = !isConstant || op->getResult(0).getType().isIndex();
      if (isIndex != wantsIndices)
        return;
      for (StringRef name :
           {"value", "cases", "case_values", "map", "condition"})
        if (Attribute attribute = op->getAttr(name))
          list.addFrom(attribute);
    });
  return list.numbers;
}

static std::vector<Number> listEdgeIntegers(ElementType type,
                                            ArrayRef<Number> constants) {
  int64_t width = getBitWidth(type);
  uint64_t least = llvm::minIntN(width);
  uint64_t most = llvm::maxIntN(width);
  std::vector<Number> values;
  auto add = [&](std::initializer_list<uint64_t> more) {
    for (uint64_t value : more)
      values.emplace_back(static_cast<int64_t>(value));
  };
  auto minus = [](uint64_t value) { return -value; };
  add({0, 1, minus(1), least, most, 2, minus(7)});
  for (Number constant : constants) {
    double real = std::clamp(toDouble(constant), -0x1p62, 0x1p62);
    const auto *integer = std::get_if<int64_t>(&constant);
    uint64_t value = integer ? *integer : static_cast<int64_t>(real);
    // The last two are where a sum with it begins to overflow.
    add({value, value - 1, value + 1, -value, most - value, least - value});
  }
  add({3, 7, minus(2), minus(3), least + 1, most - 1,
       static_cast<uint64_t>(width - 1), static_cast<uint64_t>(width),
       0x5555555555555555, 0xaaaaaaaaaaaaaaaa});
  // The ends of the narrower types, and of the integers that floats hold.
  for (int64_t bits : {2, 4, 7, 8, 11, 15, 16, 24, 31, 32, 53, 62})
    if (uint64_t power = uint64_t(1) << bits; bits < width - 1)
      add({power,
           bits == 11 || bits == 24 || bits == 53 ? power + 3 : power - 1,
           bits % 8 == 7 ? -power - 1 : -power});
  add({(most >> 1) + 1, (most >> 1) + 2});
  return values;
}

static std::vector<Number> listEdgeFloats(ElementType type,
                                          ArrayRef<Number> constants) {
  auto step = [&](double value, int64_t places) {
    return toDouble(decode(type, encode(type, value) + places));
  };
  double largest = APFloat::getLargest(getSemantics(type)).convertToDouble();
  double epsilon = step(1, 1) - 1;
  double leastNormal = step(0, 1) / epsilon;
  std::vector<Number> values;
  auto add = [&](std::initializer_list<double> more) {
    llvm::append_range(values, more);
  };
  add({0.0, -0.0, NAN, INFINITY, -INFINITY, 1.5, -0.5});
  for (Number constant : constants)
    if (double value = toDouble(fitTo(type, constant));
        value != 0 && std::isfinite(value))
      add({value, step(value, -1), step(value, 1), -value});
  add({1, -1, 2, 0.5, 2.5, -1.5, -2.5, 0.75, -0.25, 0.1, -1.0 / 3, 3.7, -7.3});
  add({step(0, 1), -step(leastNormal, -1), leastNormal, largest, -largest});
  add({step(0.5, -1), step(1, 1), -step(1, -1), 1 / epsilon + 1,
       0.5 - 1 / epsilon, 2 / epsilon, std::sqrt(epsilon) * epsilon});
  // Ties of the narrower floats, and the ends of the integer types.
  for (double half : {0x1p-8, 0x1p-11, 0x1p-24})
    if (half >= epsilon)
      add({1 + half, -1 - 3 * half, 1 + half + epsilon});
  for (double value : {127.5, -128.0, 255.0, 40000.0, 65520.0, -0x1p31, 3e9,
                       0x1p32, -0x1p63, 1e19, 1e-7, 1e-40, 1e39})
    if (std::abs(value) <= largest)
      add({value});
  return values;
}

std::vector<Number> tilefuzz::listEdgeValues(ElementType type,
                                             ArrayRef<Number> constants) {
  std::vector<Number> distinct;
  std::vector<uint64_t> seen;
  for (Number value : isFloat(type) ? listEdgeFloats(type, constants)
                                    : listEdgeIntegers(type, constants)) {
    uint64_t bits = encode(type, value);
    if (llvm::is_contained(seen, bits))
      continue;
    seen.push_back(bits);
    distinct.push_back(decode(type, bits));
  }
  return distinct;
}

std::vector<Number> tilefuzz::listMildValues(ElementType type) {
  if (isFloat(type))
    return {0.0, -0.0, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 0.25, -0.75};
  return {int64_t{0}, int64_t{1}, fitTo(type, int64_t{-1})};
}
