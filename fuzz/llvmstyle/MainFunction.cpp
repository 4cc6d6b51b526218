#include "fuzz/llvmstyle/MainFunction.h"

#include "oracle/judge/Compare.h"
#include "oracle/judge/ProgramFacts.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace mlir;
using namespace tilefuzz;

namespace {

/// The elements of an output that are printed. They are consecutive.
struct Window {
  size_t start = 0;
  SmallVector<int64_t> shape;

  size_t getSize() const { return llvm::product_of(shape); }
};

class MainBuilder {
public:
  MainBuilder(ModuleOp program, const Case &theCase,
              const MainOptions &options);

  SmallVector<Value> callKernel(const Arguments &arguments);
  void printSizes(Value output, const Array &expected);
  void printValues(Value output, const Expectation &expected, size_t number,
                   size_t focus);
  std::vector<std::string> finish();

private:
  Value getConstant(TypedAttr value);
  Value getIndex(int64_t value) {
    return getConstant(builder.getIndexAttr(value));
  }
  void setLength(StringRef function, unsigned bits);
  Value makeBuffer(const Argument &argument, Type element);
  Value makeArgument(const Argument &argument, Type type);
  Value isNear(Value actual, const Array &expected, double rtol, double atol);

  const MainOptions &options;
  ImplicitLocOpBuilder builder;
  func::FuncOp kernel;
  func::FuncOp main;
  uint64_t alignment;
  DenseMap<Attribute, Value> constants;
  unsigned globalCount = 0;
  std::vector<std::string> patterns;
};

} // namespace

MainBuilder::MainBuilder(ModuleOp program, const Case &theCase,
                         const MainOptions &options)
    : options(options), builder(program.getLoc(), program.getContext()),
      kernel(program.lookupSymbol<func::FuncOp>(theCase.entry)),
      alignment(ProgramFacts::of(program).assumedAlignment) {
  builder.getContext()
      ->loadDialect<arith::ArithDialect, bufferization::BufferizationDialect,
                    math::MathDialect, memref::MemRefDialect,
                    tensor::TensorDialect, vector::VectorDialect>();
  SymbolTable symbols(program);
  if (Operation *taken = symbols.lookup("main"))
    std::ignore = symbols.rename(taken, "old_main");
  builder.setInsertionPointToEnd(program.getBody());
  main = func::FuncOp::create(builder, "main", builder.getFunctionType({}, {}));
  builder.setInsertionPointToStart(main.addEntryBlock());
  if (!options.lengths)
    return;
  // A function cannot change the streaming length that it runs at.
  main->setAttr("enable_arm_streaming_ignore", builder.getUnitAttr());
  setLength("setArmSVLBits", options.lengths->svl);
  setLength("setArmVLBits", options.lengths->vl);
}

Value MainBuilder::getConstant(TypedAttr value) {
  Value &constant = constants[value];
  if (!constant)
    constant = arith::ConstantOp::create(builder, value);
  return constant;
}

void MainBuilder::setLength(StringRef function, unsigned bits) {
  OpBuilder outside(main);
  auto callee =
      func::FuncOp::create(outside, builder.getLoc(), function,
                           builder.getFunctionType(builder.getI32Type(), {}));
  callee.setPrivate();
  func::CallOp::create(builder, callee,
                       getConstant(builder.getI32IntegerAttr(bits)));
}

Value MainBuilder::makeBuffer(const Argument &argument, Type element) {
  const Array &data = argument.data;
  Array stored = data;
  bool isContiguous = argument.offset == 0 &&
                      argument.strides == Argument::contiguous(data).strides;
  if (!isContiguous) {
    std::vector<int64_t> positions =
        getPositions(data.shape, argument.strides, argument.offset);
    stored.shape = {positions.empty() ? 0 : *llvm::max_element(positions) + 1};
    stored.bits.assign(stored.shape[0], 0);
    for (auto [position, bits] : llvm::zip_equal(positions, data.bits))
      stored.bits[position] = bits;
  }
  auto type = MemRefType::get(stored.shape, element);
  std::string name = "buffer" + std::to_string(globalCount++);
  OpBuilder outside(main);
  memref::GlobalOp::create(
      outside, builder.getLoc(), name, builder.getStringAttr("private"), type,
      getElements(stored, RankedTensorType::get(stored.shape, element)),
      /*constant=*/false,
      alignment > 1 ? builder.getI64IntegerAttr(alignment) : nullptr);
  Value buffer = memref::GetGlobalOp::create(builder, type, name);
  if (isContiguous)
    return buffer;
  auto layout = StridedLayoutAttr::get(builder.getContext(), argument.offset,
                                       argument.strides);
  return memref::ReinterpretCastOp::create(
      builder, MemRefType::get(data.shape, element, layout), buffer,
      argument.offset, data.shape, argument.strides);
}

Value MainBuilder::makeArgument(const Argument &argument, Type type) {
  Type element = getElementTypeOrSelf(type);
  if (isa<BaseMemRefType>(type)) {
    Value buffer = makeBuffer(argument, element);
    return buffer.getType() == type
               ? buffer
               : memref::CastOp::create(builder, type, buffer);
  }
  if (auto vector = dyn_cast<VectorType>(type))
    return getConstant(getElements(argument.data, vector));
  DenseElementsAttr elements = getElements(
      argument.data, RankedTensorType::get(argument.data.shape, element));
  if (!isa<TensorType>(type))
    return getConstant(elements.getSplatValue<TypedAttr>());
  Value tensor = getConstant(elements);
  if (options.copiesTensors)
    tensor = bufferization::AllocTensorOp::create(
        builder, cast<RankedTensorType>(tensor.getType()), ValueRange(),
        tensor);
  return tensor.getType() == type
             ? tensor
             : tensor::CastOp::create(builder, type, tensor);
}

/// Gives each result, then each memref argument.
SmallVector<Value> MainBuilder::callKernel(const Arguments &arguments) {
  SmallVector<Value> values;
  for (auto [argument, type] :
       llvm::zip_equal(arguments, kernel.getArgumentTypes()))
    values.push_back(makeArgument(argument, type));
  SmallVector<Value> outputs =
      func::CallOp::create(builder, kernel, values).getResults();
  for (Value value : values)
    if (isa<BaseMemRefType>(value.getType()))
      outputs.push_back(value);
  return outputs;
}

/// The whole of a small array, and else part of the row that holds `focus`.
static Window chooseWindow(const Array &array, size_t focus) {
  constexpr int64_t maxElements = 64;
  // A vector of i1 is read from memory as packed bits.
  bool isPacked = array.type == ElementType::I1 && !array.shape.empty();
  if (isPacked)
    return {focus, {1}};
  if (std::ssize(array.bits) <= maxElements)
    return {0, llvm::to_vector(array.shape)};
  int64_t columns = array.shape.back();
  int64_t column = focus % columns;
  int64_t first = column / maxElements * maxElements;
  return {focus - (column - first), {std::min(maxElements, columns - first)}};
}

/// As the runner utilities print it.
static std::string getPrintedValue(ElementType type, uint64_t bits) {
  if (type == ElementType::Index)
    return std::to_string(bits);
  Number number = decode(type, bits);
  if (!isFloat(type))
    return std::to_string(std::get<int64_t>(number));
  double value = toDouble(number);
  if (std::isnan(value))
    return "{{-?nan}}";
  return llvm::formatv("{0}", llvm::format("%g", value));
}

static std::string nest(ArrayRef<std::string> values, ArrayRef<int64_t> shape) {
  if (shape.size() <= 1)
    return "( " + llvm::join(values, ", ") + " )";
  std::vector<std::string> rows;
  size_t rowSize = values.size() / shape[0];
  for (size_t first = 0; first < values.size(); first += rowSize)
    rows.push_back(nest(values.slice(first, rowSize), shape.drop_front()));
  return nest(rows, {});
}

Value MainBuilder::isNear(Value actual, const Array &expected, double rtol,
                          double atol) {
  auto getLike = [&](const Array &array) {
    if (auto vector = dyn_cast<VectorType>(actual.getType()))
      return getConstant(getElements(array, vector));
    return getConstant(
        getElements(array, RankedTensorType::get({}, actual.getType()))
            .getSplatValue<TypedAttr>());
  };
  Array allowed = expected;
  for (auto [index, bits] : llvm::enumerate(allowed.bits))
    bits = encode(expected.type,
                  expected.getFreedom(index).error + atol +
                      rtol * std::abs(toDouble(decode(expected.type, bits))));
  Value error = math::AbsFOp::create(
      builder, arith::SubFOp::create(builder, actual, getLike(expected)));
  return arith::CmpFOp::create(builder, arith::CmpFPredicate::OLE, error,
                               getLike(allowed));
}

void MainBuilder::printValues(Value output, const Expectation &expected,
                              size_t number, size_t focus) {
  const Array &whole = expected.outputs[number];
  Window window{0, llvm::to_vector(whole.shape)};
  if (isa<TensorType, BaseMemRefType>(output.getType())) {
    window = chooseWindow(whole, focus);
    SmallVector<Value> indices;
    for (int64_t index : delinearize(window.start, computeStrides(whole.shape)))
      indices.push_back(getIndex(index));
    Type element = getElementTypeOrSelf(output);
    SmallVector<bool> inBounds(window.shape.size(), true);
    output = vector::TransferReadOp::create(
        builder, VectorType::get(window.shape, element), output, indices,
        getConstant(builder.getZeroAttr(element)), inBounds);
  }
  Array shown{whole.type,
              {window.shape.begin(), window.shape.end()},
              ArrayRef(whole.bits).slice(window.start, window.getSize())};
  bool compares = options.comparesFloats && isFloat(whole.type);
  std::vector<std::string> values;
  for (auto [index, bits] : llvm::enumerate(shown.bits)) {
    Freedom freedom =
        shown.freedom.emplace_back(whole.getFreedom(window.start + index));
    bool isZero = toDouble(decode(whole.type, bits)) == 0;
    // Nothing is near a NaN or an infinity.
    bool isOpen =
        freedom.anyValue || (freedom.eitherSign && !isZero) ||
        !whole.isDefined(window.start + index) ||
        (compares && !std::isfinite(toDouble(decode(whole.type, bits))));
    values.push_back(isOpen               ? "{{[^ ,]+}}"
                     : compares           ? "1"
                     : freedom.eitherSign ? "{{-?0}}"
                                          : getPrintedValue(whole.type, bits));
  }
  if (compares)
    output = isNear(output, shown, expected.rtol, expected.atol[number]);
  vector::PrintOp::create(builder, output);
  patterns.push_back(isa<VectorType>(output.getType())
                         ? nest(values, shown.shape)
                         : "{{^}}" + values[0] + "{{$}}");
}

void MainBuilder::printSizes(Value output, const Array &expected) {
  auto type = dyn_cast<ShapedType>(output.getType());
  for (auto [dim, size] : llvm::enumerate(expected.shape)) {
    if (!type.isDynamicDim(dim))
      continue;
    vector::PrintOp::create(
        builder,
        isa<TensorType>(type)
            ? Value(tensor::DimOp::create(builder, output, getIndex(dim)))
            : memref::DimOp::create(builder, output, getIndex(dim)));
    patterns.push_back("{{^}}" + std::to_string(size) + "{{$}}");
  }
}

std::vector<std::string> MainBuilder::finish() {
  if (patterns.empty()) {
    vector::PrintOp::create(builder, "finished\n");
    patterns.emplace_back("finished");
  }
  func::ReturnOp::create(builder);
  return patterns;
}

std::vector<std::string> tilefuzz::addMain(ModuleOp program,
                                           const JudgedCase &judged,
                                           const CheckedCall &call,
                                           const MainOptions &options) {
  std::vector<std::string> names =
      getOutputNames(program.lookupSymbol<func::FuncOp>(judged.theCase.entry)
                         .getFunctionType());
  MainBuilder builder(program, judged.theCase, options);
  SmallVector<Value> outputs = builder.callKernel(call.arguments);
  Verdict verdict = judged.judgement.verdict;
  if (verdict == Verdict::RuntimeCrash || verdict == Verdict::Timeout)
    return builder.finish();
  const std::optional<Difference> &difference =
      judged.judgement.symptom.difference;
  for (auto [number, output] : llvm::enumerate(outputs)) {
    const Array &expected = call.expected.outputs[number];
    if (difference && difference->output != names[number])
      continue;
    // A mismatch without wrong elements is one of sizes.
    if (verdict == Verdict::Mismatch && !difference)
      builder.printSizes(output, expected);
    size_t focus = difference ? llvm::find(difference->wrong, true) -
                                    difference->wrong.begin()
                              : 0;
    if (focus < expected.bits.size())
      builder.printValues(output, call.expected, number, focus);
  }
  return builder.finish();
}
