#include "oracle/inputs/CallTypes.h"

#include "oracle/case/Source.h"
#include "oracle/inputs/DataSets.h"
#include "oracle/inputs/Layout.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace tilefuzz;

/// What is wrong with `type`, or nothing.
static StringRef findObstacle(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type);
      tensor && tensor.getEncoding() &&
      tensor.getEncoding().getDialect().getNamespace() == "sparse_tensor")
    return "it is sparse";
  if (auto memref = dyn_cast<MemRefType>(type); memref && !memref.isStrided())
    return "its layout is not strided";
  if (!getElementType(type) ||
      (isa<ShapedType>(type) &&
       !isa<TensorType, BaseMemRefType, VectorType>(type)))
    return "data must be indices, i128, or integers or floats of up to 64 bits";
  if (auto lanes = dyn_cast<VectorType>(getElementTypeOrSelf(type))) {
    auto memref = dyn_cast<MemRefType>(type);
    if (!memref || !memref.getLayout().isIdentity() || lanes.isScalable())
      return "only a plain memref can hold vectors, of a fixed size";
  }
  return {};
}

llvm::Error tilefuzz::checkSignature(func::FuncOp function) {
  for (auto [kind, types] : {std::pair("argument", function.getArgumentTypes()),
                             std::pair("result", function.getResultTypes())})
    for (auto [index, type] : llvm::enumerate(types))
      if (StringRef obstacle = findObstacle(type); !obstacle.empty())
        return formatError("{0} {1} has the type {2}, which cannot be passed: "
                           "{3}",
                           kind, index, type, obstacle);
  return llvm::Error::success();
}

std::vector<int64_t> tilefuzz::getDeclaredShape(Value argument) {
  auto type = dyn_cast<ShapedType>(argument.getType());
  if (!type)
    return {};
  if (!type.hasRank()) {
    for (Operation *user : argument.getUsers())
      if (isa<CastOpInterface>(user) && user->getNumResults() == 1 &&
          isa<RankedTensorType, MemRefType>(user->getResult(0).getType()))
        return getDeclaredShape(user->getResult(0));
    return {ShapedType::kDynamic, ShapedType::kDynamic};
  }
  std::vector<int64_t> shape = type.getShape();
  if (auto vector = dyn_cast<VectorType>(type))
    for (auto [size, isScalable] :
         llvm::zip_equal(shape, vector.getScalableDims()))
      size = countElements({size, isScalable ? maxVscale : 1});
  if (auto lanes = dyn_cast<VectorType>(type.getElementType()))
    llvm::append_range(shape, lanes.getShape());
  return shape;
}

int64_t tilefuzz::countElements(ArrayRef<int64_t> shape) {
  uint64_t count = 1;
  for (uint64_t size : shape)
    count = llvm::SaturatingMultiply(count, size);
  return std::min<uint64_t>(count, INT64_MAX);
}

static std::string formatShape(ArrayRef<int64_t> shape) {
  if (shape.empty())
    return "of a scalar";
  return llvm::formatv("{0:$[x]}",
                       llvm::make_range(shape.begin(), shape.end()));
}

static bool fitsShape(ArrayRef<int64_t> shape, ArrayRef<int64_t> declared) {
  return llvm::equal(shape, declared, [](int64_t size, int64_t wanted) {
    return size >= 0 && (size == wanted || ShapedType::isDynamic(wanted));
  });
}

/// An integer may be written as signed or as unsigned; a float may round.
static bool canHold(ElementType type, Number number) {
  double real = toDouble(number);
  if (isFloat(type))
    return !std::isfinite(real) ||
           std::isfinite(toDouble(decode(type, encode(type, number))));
  const auto *integer = std::get_if<int64_t>(&number);
  if (!integer &&
      (std::trunc(real) != real || real < -0x1p63 || real >= 0x1p63))
    return false;
  int64_t value = integer ? *integer : static_cast<int64_t>(real);
  return llvm::isIntN(getBitWidth(type), value) ||
         llvm::isUIntN(getBitWidth(type), value);
}

static std::string formatNumber(Number number) {
  ElementType type = std::holds_alternative<double>(number) ? ElementType::F64
                                                            : ElementType::I64;
  return formatElement(type, encode(type, number));
}

llvm::Error tilefuzz::validateInputs(func::FuncOp function,
                                     const Inputs &inputs) {
  for (const auto &[index, input] : inputs) {
    if (index >= function.getNumArguments())
      return formatError("there is no argument {0}: @{1} takes {2}, numbered "
                         "from 0",
                         index, function.getName(), function.getNumArguments());
    Type type = function.getArgumentTypes()[index];
    // The type is what is wrong then, and `checkSignature` says so.
    if (!findObstacle(type).empty())
      continue;
    if (input.shape && !isa<UnrankedTensorType, UnrankedMemRefType>(type) &&
        !fitsShape(*input.shape, getDeclaredShape(function.getArgument(index))))
      return formatError("argument {0} has the type {1}, so it cannot have the "
                         "shape {2}",
                         index, type, formatShape(*input.shape));
    ElementType element = *getElementType(type);
    for (Number value : input.values)
      if (!canHold(element, value))
        return formatError("argument {0} has the type {1}, which cannot hold "
                           "{2}",
                           index, type, formatNumber(value));
  }
  return llvm::Error::success();
}

static llvm::Error checkSizes(const Inputs &inputs) {
  int64_t total = 0;
  for (const auto &[index, input] : inputs) {
    int64_t count = countElements(*input.shape);
    if (count > limits::arrayElements ||
        llvm::any_of(*input.shape,
                     [](int64_t size) { return size > limits::arrayElements; }))
      return formatError("argument {0}, of shape {1}, has more than the limit "
                         "of {2} elements",
                         index, formatShape(*input.shape),
                         limits::arrayElements);
    total += count;
  }
  if (total > limits::totalElements)
    return formatError("the arguments have {0} elements in all, more than the "
                       "limit of {1}",
                       total, limits::totalElements);
  return llvm::Error::success();
}

static Array makeArray(ElementType type, const Input &input) {
  Array array{type, *input.shape, {}, {}};
  array.bits.resize(countElements(array.shape));
  size_t period = input.values.size();
  for (size_t index = 0; index < array.bits.size(); ++index)
    array.bits[index] = index < period ? encode(type, input.values[index])
                                       : array.bits[index - period];
  return array;
}

llvm::Expected<Arguments> tilefuzz::makeArguments(func::FuncOp function,
                                                  const Inputs &inputs,
                                                  bool leaveGaps) {
  if (llvm::Error error = checkSizes(inputs))
    return error;
  Arguments arguments;
  for (const auto &[index, input] : inputs) {
    BlockArgument value = function.getArgument(index);
    arguments.push_back(Argument::contiguous(
        makeArray(*getElementType(value.getType()), input)));
    if (llvm::Error error = layOut(arguments.back(), value, leaveGaps))
      return formatError("argument {0} has the type {1}, which cannot be "
                         "passed with the shape {2}: {3}",
                         index, value.getType(), formatShape(*input.shape),
                         llvm::toString(std::move(error)));
  }
  return arguments;
}
