#include "fuzz/export/Driver.h"

#include "fuzz/export/Printer.h"
#include "oracle/judge/Compare.h"
#include "oracle/judge/ProgramFacts.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;
using namespace tilefuzz;

namespace {

class DriverBuilder {
public:
  DriverBuilder(const Case &theCase, StringRef callee);

  void addCall(const CheckedCall &call);
  Driver finish();

private:
  Value addGlobal(const Array &array, Type element);
  Value makeBuffer(const Argument &argument, Type element);
  Value makeArgument(const Argument &argument, Type type);
  Value spill(Value value);

  FunctionType signature;
  uint64_t alignment;
  ImplicitLocOpBuilder builder;
  OwningOpRef<ModuleOp> module;
  Printer printer;
  func::FuncOp kernel;
  func::FuncOp main;
  unsigned globalCount = 0;
  unsigned callCount = 0;
  std::string checks;
};

} // namespace

static bool isPassedInMemory(Type type) {
  return isa<TensorType, BaseMemRefType>(type);
}

/// Every tensor and memref of one rank lowers to the same descriptor.
static SmallVector<Type> getDeclaredTypes(TypeRange types) {
  return llvm::map_to_vector(types, [](Type type) -> Type {
    if (!isPassedInMemory(type))
      return type;
    return getOpenMemRefType(getElementTypeOrSelf(type),
                             cast<ShapedType>(type).getRank());
  });
}

DenseElementsAttr tilefuzz::getElements(const Array &array, ShapedType type) {
  SmallVector<APInt> bits = llvm::map_to_vector(array.bits, [&](uint64_t each) {
    return APInt(getBitWidth(array.type), each);
  });
  auto real = dyn_cast<FloatType>(type.getElementType());
  if (!real)
    return DenseElementsAttr::get(type, bits);
  return DenseElementsAttr::get(
      type, llvm::map_to_vector(bits, [&](const APInt &each) {
        return APFloat(real.getFloatSemantics(), each);
      }));
}

DriverBuilder::DriverBuilder(const Case &theCase, StringRef callee)
    : signature(theCase.program.get()
                    .lookupSymbol<func::FuncOp>(theCase.entry)
                    .getFunctionType()),
      alignment(ProgramFacts::of(*theCase.program).assumedAlignment),
      builder(UnknownLoc::get(signature.getContext()), signature.getContext()),
      module(ModuleOp::create(builder.getLoc())), printer(*module, builder) {
  builder.getContext()
      ->loadDialect<arith::ArithDialect, memref::MemRefDialect,
                    vector::VectorDialect>();
  builder.setInsertionPointToStart(module->getBody());
  kernel = func::FuncOp::create(
      builder, callee,
      builder.getFunctionType(getDeclaredTypes(signature.getInputs()),
                              getDeclaredTypes(signature.getResults())));
  kernel.setPrivate();
  main = func::FuncOp::create(builder, "main", builder.getFunctionType({}, {}));
  builder.setInsertionPointToStart(main.addEntryBlock());
}

Value DriverBuilder::addGlobal(const Array &array, Type element) {
  auto type = MemRefType::get(array.shape, element);
  std::string name = "test.data" + std::to_string(globalCount++);
  {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPoint(main);
    memref::GlobalOp::create(
        builder, name, builder.getStringAttr("private"), type,
        getElements(array, RankedTensorType::get(array.shape, element)),
        /*constant=*/true, /*alignment=*/nullptr);
  }
  return memref::GetGlobalOp::create(builder, type, name);
}

Value DriverBuilder::makeBuffer(const Argument &argument, Type element) {
  const std::vector<int64_t> &shape = argument.data.shape;
  auto allocate = [&](ArrayRef<int64_t> sizes) -> Value {
    return memref::AllocOp::create(
        builder, MemRefType::get(sizes, element),
        alignment > 1 ? builder.getI64IntegerAttr(alignment) : nullptr);
  };
  if (argument.offset == 0 &&
      argument.strides == Argument::contiguous(argument.data).strides)
    return allocate(shape);

  std::vector<int64_t> positions =
      getPositions(shape, argument.strides, argument.offset);
  Value buffer =
      allocate(positions.empty() ? 0 : *llvm::max_element(positions) + 1);
  auto layout = StridedLayoutAttr::get(builder.getContext(), argument.offset,
                                       argument.strides);
  return memref::ReinterpretCastOp::create(
      builder, MemRefType::get(shape, element, layout), buffer, argument.offset,
      shape, argument.strides);
}

Value DriverBuilder::makeArgument(const Argument &argument, Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return arith::ConstantOp::create(builder,
                                     getElements(argument.data, vector));
  if (!isPassedInMemory(type))
    return arith::ConstantOp::create(
        builder, getElements(argument.data, RankedTensorType::get({}, type))
                     .getSplatValue<TypedAttr>());
  Type element = getElementTypeOrSelf(type);
  Value buffer = makeBuffer(argument, element);
  if (!argument.data.bits.empty())
    memref::CopyOp::create(builder, addGlobal(argument.data, element), buffer);
  return memref::CastOp::create(builder, type, buffer);
}

/// A memref that holds `value`.
Value DriverBuilder::spill(Value value) {
  if (isa<MemRefType>(value.getType()))
    return value;
  auto vector = dyn_cast<VectorType>(value.getType());
  ArrayRef<int64_t> shape = vector ? vector.getShape() : ArrayRef<int64_t>();
  Value memory = memref::AllocaOp::create(
      builder, MemRefType::get(shape, getElementTypeOrSelf(value)));
  if (!vector) {
    memref::StoreOp::create(builder, value, memory);
    return memory;
  }
  SmallVector<int64_t> strides = computeStrides(shape);
  for (int64_t element = 0; element < vector.getNumElements(); ++element) {
    SmallVector<int64_t> position = delinearize(element, strides);
    SmallVector<Value> indices;
    for (int64_t index : position)
      indices.push_back(arith::ConstantIndexOp::create(builder, index));
    memref::StoreOp::create(builder,
                            vector::ExtractOp::create(builder, value, position),
                            memory, indices);
  }
  return memory;
}

/// The errors of a `Tolerance`, if any element may be off.
static std::optional<Array> getErrors(const Array &array, double rtol,
                                      double atol) {
  Array errors{ElementType::F64, array.shape};
  bool isExact = true;
  for (size_t index = 0; isFloat(array.type) && index < array.bits.size();
       ++index) {
    double value = toDouble(decode(array.type, array.bits[index]));
    double error =
        array.getFreedom(index).error + atol + rtol * std::abs(value);
    bool mayBeOff = std::isfinite(value) && (error > 0 || rtol > 0);
    isExact &= !mayBeOff;
    errors.bits.push_back(encode(ElementType::F64, mayBeOff ? error : -1.0));
  }
  return isExact ? std::nullopt : std::optional(errors);
}

void DriverBuilder::addCall(const CheckedCall &call) {
  SmallVector<Value> arguments;
  for (auto [argument, type] :
       llvm::zip_equal(call.arguments, kernel.getArgumentTypes()))
    arguments.push_back(makeArgument(argument, type));
  SmallVector<Value> outputs =
      func::CallOp::create(builder, kernel, arguments).getResults();
  for (auto [type, argument] :
       llvm::zip_equal(signature.getInputs(), arguments))
    if (isa<BaseMemRefType>(type))
      outputs.push_back(argument);

  const Expectation &expected = call.expected;
  if (std::string leniency = describeLeniency(expected); !leniency.empty())
    checks += "// Values that are near enough print as those expected (" +
              leniency + ").\n";
  // The first line feed ends whatever the kernel has printed.
  std::string marker = "after call " + std::to_string(callCount++) + ":\n";
  printer.print("\n" + marker);
  checks += "// CHECK-LABEL: " + marker;
  for (auto [output, name, array, atol] :
       llvm::zip_equal(outputs, getOutputNames(signature), expected.outputs,
                       expected.atol)) {
    std::optional<Tolerance> tolerance;
    if (std::optional<Array> errors = getErrors(array, expected.rtol, atol))
      tolerance = {addGlobal(array, getElementTypeOrSelf(output)),
                   addGlobal(*errors, builder.getF64Type())};
    printer.printArray(name, spill(output), tolerance);
    for (const std::string &line : getPrintedLines(name, array))
      checks += "// CHECK-NEXT: " + line + "\n";
  }
}

Driver DriverBuilder::finish() {
  func::ReturnOp::create(builder);
  std::string text;
  llvm::raw_string_ostream stream(text);
  for (Operation &op : module->getOps()) {
    op.print(
        stream,
        OpPrintingFlags().useLocalScope().printLargeElementsAttrWithHex(-1));
    stream << "\n";
  }
  return {checks + "\n" + text,
          llvm::any_of(llvm::concat<const Type>(signature.getInputs(),
                                                signature.getResults()),
                       llvm::IsaPred<VectorType>)};
}

Driver tilefuzz::buildDriver(const Case &theCase, StringRef callee,
                             ArrayRef<CheckedCall> calls) {
  DriverBuilder builder(theCase, callee);
  for (const CheckedCall &call : calls)
    builder.addCall(call);
  return builder.finish();
}
