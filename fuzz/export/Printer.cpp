#include "fuzz/export/Printer.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace mlir;
using namespace tilefuzz;

static constexpr StringLiteral printfName = "printf";

/// Enough digits to tell any two values of `type` apart.
static const char *getFloatFormat(ElementType type) {
  return type == ElementType::F64 ? " %.17g" : " %.9g";
}

MemRefType tilefuzz::getOpenMemRefType(mlir::Type element, int64_t rank) {
  SmallVector<int64_t> open(rank, ShapedType::kDynamic);
  return MemRefType::get(
      open, element,
      StridedLayoutAttr::get(element.getContext(), ShapedType::kDynamic, open));
}

Printer::Printer(ModuleOp module, ImplicitLocOpBuilder &builder)
    : module(module), builder(builder) {
  builder.getContext()
      ->loadDialect<LLVM::LLVMDialect, math::MathDialect, scf::SCFDialect>();
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToEnd(module.getBody());
  mlir::Type pointer = builder.getType<LLVM::LLVMPointerType>();
  LLVM::LLVMFuncOp::create(builder, printfName,
                           LLVM::LLVMFunctionType::get(builder.getI32Type(),
                                                       pointer,
                                                       /*isVarArg=*/true));
}

void Printer::print(StringRef format, ValueRange values) {
  auto [entry, isNew] = stringNames.try_emplace(
      format.str(), "test.text" + std::to_string(stringNames.size()));
  if (isNew) {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToEnd(module.getBody());
    std::string bytes = format.str() + '\0';
    LLVM::GlobalOp::create(
        builder, LLVM::LLVMArrayType::get(builder.getI8Type(), bytes.size()),
        /*isConstant=*/true, LLVM::Linkage::Private, entry->second,
        builder.getStringAttr(bytes));
  }
  SmallVector<Value> operands{LLVM::AddressOfOp::create(
      builder, builder.getType<LLVM::LLVMPointerType>(), entry->second)};
  llvm::append_range(operands, values);
  LLVM::CallOp::create(
      builder, module.lookupSymbol<LLVM::LLVMFuncOp>(printfName), operands);
}

/// As an f64 or an i64.
static Value widen(ImplicitLocOpBuilder &builder, Value value) {
  mlir::Type type = value.getType();
  if (type.isF64() || type.isInteger(64))
    return value;
  if (isa<FloatType>(type))
    return arith::ExtFOp::create(builder, builder.getF64Type(), value);
  if (type.isIndex())
    return arith::IndexCastOp::create(builder, builder.getI64Type(), value);
  if (type.isInteger(1))
    return arith::ExtUIOp::create(builder, builder.getI64Type(), value);
  return arith::ExtSIOp::create(builder, builder.getI64Type(), value);
}

static Value snapToExpected(ImplicitLocOpBuilder &builder, Value actual,
                            Value expected, Value allowed) {
  Value error = math::AbsFOp::create(
      builder, arith::SubFOp::create(builder, actual, expected));
  Value isNear =
      arith::CmpFOp::create(builder, arith::CmpFPredicate::OLE, error, allowed);
  return arith::SelectOp::create(builder, isNear, expected, actual);
}

/// `arguments` are the array, and perhaps the fields of a `Tolerance`.
void Printer::printElement(ValueRange arguments, ValueRange indices) {
  auto load = [&](Value memref) {
    return widen(builder, memref::LoadOp::create(builder, memref, indices));
  };
  Value value = load(arguments[0]);
  ElementType type = *getElementType(arguments[0].getType());
  if (!isFloat(type))
    return print(" %lld", value);
  if (arguments.size() > 1)
    value =
        snapToExpected(builder, value, load(arguments[1]), load(arguments[2]));
  print(getFloatFormat(type), value);
}

void Printer::printRows(ValueRange arguments, ValueRange sizes,
                        SmallVector<Value> indices) {
  bool isRow = indices.size() + 1 == std::max<size_t>(sizes.size(), 1);
  if (isRow)
    print("[");
  if (indices.size() == sizes.size()) {
    printElement(arguments, indices);
  } else {
    Value zero = arith::ConstantIndexOp::create(builder, 0);
    Value one = arith::ConstantIndexOp::create(builder, 1);
    auto loop = scf::ForOp::create(builder, zero, sizes[indices.size()], one);
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(loop.getBody());
    indices.push_back(loop.getInductionVar());
    printRows(arguments, sizes, indices);
  }
  if (isRow)
    print(" ]\n");
}

func::FuncOp Printer::getArrayPrinter(MemRefType type, TypeRange arguments) {
  std::string name =
      llvm::formatv("test.print_{0}d_{1}{2}", type.getRank(),
                    type.getElementType(), arguments.size() > 1 ? "_near" : "");
  if (auto function = module.lookupSymbol<func::FuncOp>(name))
    return function;
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToEnd(module.getBody());
  auto function = func::FuncOp::create(builder, name,
                                       builder.getFunctionType(arguments, {}));
  function.setPrivate();
  builder.setInsertionPointToStart(function.addEntryBlock());

  SmallVector<Value> sizes;
  SmallVector<Value> printed;
  for (int64_t dim = 0; dim < type.getRank(); ++dim) {
    sizes.push_back(
        memref::DimOp::create(builder, function.getArgument(0), dim));
    printed.push_back(widen(builder, sizes.back()));
  }
  print(" (" + llvm::join(SmallVector<StringRef>(sizes.size(), "%lld"), "x") +
            "):\n",
        printed);
  printRows(function.getArguments(), sizes, {});
  func::ReturnOp::create(builder);
  return function;
}

void Printer::printArray(StringRef name, Value memref,
                         std::optional<Tolerance> tolerance) {
  auto given = cast<MemRefType>(memref.getType());
  MemRefType type = getOpenMemRefType(given.getElementType(), given.getRank());
  auto open = [&](Value value) -> Value {
    mlir::Type wanted =
        type.clone(cast<MemRefType>(value.getType()).getElementType());
    return value.getType() == wanted
               ? value
               : memref::CastOp::create(builder, wanted, value);
  };
  SmallVector<Value> arguments{open(memref)};
  if (tolerance)
    arguments.append({open(tolerance->expected), open(tolerance->errors)});
  print(name);
  func::CallOp::create(builder,
                       getArrayPrinter(type, ValueRange(arguments).getTypes()),
                       arguments);
}

static std::string getPrintedElement(const Array &array, size_t index) {
  Number number = decode(array.type, array.bits[index]);
  Freedom freedom = array.getFreedom(index);
  if (freedom.anyValue ||
      (freedom.eitherSign && freedom.error > 0 && toDouble(number) != 0))
    return " {{[^ ]+}}";
  if (!isFloat(array.type))
    return " " + std::to_string(std::get<int64_t>(number));
  double value = toDouble(number);
  if (std::isnan(value))
    return " {{-?nan}}";
  if (freedom.eitherSign)
    value = std::abs(value);
  std::string text =
      llvm::formatv("{0}", llvm::format(getFloatFormat(array.type), value));
  return freedom.eitherSign ? text.insert(1, "{{-?}}") : text;
}

std::vector<std::string> tilefuzz::getPrintedLines(StringRef name,
                                                   const Array &array) {
  ArrayRef<int64_t> shape = array.shape;
  std::vector<std::string> lines{llvm::formatv(
      "{0} ({1:$[x]}):", name, llvm::make_range(shape.begin(), shape.end()))};
  int64_t columns = shape.empty() ? 1 : shape.back();
  int64_t rows = shape.empty() ? 1 : llvm::product_of(shape.drop_back());
  for (int64_t row = 0; row < rows; ++row) {
    std::string &line = lines.emplace_back("[");
    for (int64_t column = 0; column < columns; ++column)
      line += getPrintedElement(array, row * columns + column);
    line += " ]";
  }
  return lines;
}
