// vector.print, and the functions of MLIR's runner utilities.

#include "oracle/interpreter/Events.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

namespace tilefuzz::interp {

static void addText(Machine &m, StringRef text) {
  if (m.options.tracksFreedom)
    m.outcome.outputs.transcript.text += text;
}

static bool printsAsUnsigned(Type type) {
  type = getElementTypeOrSelf(type);
  return type.isIndex() || type.isUnsignedInteger() || type.isInteger(1);
}

/// As the utilities would print it. What is not settled is a question mark.
static std::string formatPrinted(const Array &array, size_t index,
                                 bool isUnsigned) {
  if (!array.isDefined(index) || array.getFreedom(index).anyValue)
    return "?";
  Number number = decode(array.type, array.bits[index]);
  if (array.getFreedom(index).eitherSign && toDouble(number) == 0)
    return "0";
  if (isFloat(array.type))
    return llvm::formatv("{0}", llvm::format("%g", toDouble(number)));
  return isUnsigned ? std::to_string(array.bits[index])
                    : std::to_string(std::get<int64_t>(number));
}

static LogicalResult printNumber(Machine &m, const Array &array, size_t index,
                                 bool isUnsigned) {
  Array wide{isFloat(array.type) ? ElementType::F64 : ElementType::I64};
  uint64_t bits = array.bits[index];
  wide.bits = {isUnsigned ? bits : encode(wide.type, decode(array.type, bits))};
  if (!array.isDefined(index))
    wide.undefined = {true};
  if (Freedom freedom = array.getFreedom(index); freedom != Freedom())
    wide.freedom = {freedom};
  if (m.options.tracksFreedom)
    addText(m, formatPrinted(wide, 0, isUnsigned));
  return addEvent(m, {Event::Kind::Number, "", {std::move(wide)}});
}

namespace {
struct Brackets {
  StringRef open;
  StringRef close;
  StringRef betweenElements;
  StringRef betweenRows;
};
} // namespace

/// Calls `print` with the number of each element, in its place among brackets.
static LogicalResult printNested(Machine &m, ArrayRef<int64_t> shape,
                                 const Brackets &brackets, size_t &next,
                                 function_ref<LogicalResult(size_t)> print) {
  if (shape.empty())
    return print(next++);
  if (failed(m.charge(shape.front())))
    return failure();
  addText(m, brackets.open);
  for (int64_t index = 0; index < shape.front(); ++index) {
    if (index > 0)
      addText(m, shape.size() > 1 ? brackets.betweenRows
                                  : brackets.betweenElements);
    if (failed(printNested(m, shape.drop_front(), brackets, next, print)))
      return failure();
  }
  addText(m, brackets.close);
  return success();
}

static Action decodePrintedValue(Value value, bool isUnsigned, Decoder &d) {
  return [source = d.slot(value), type = value.getType(),
          isUnsigned](Machine &m) {
    Array array;
    if (failed(exportArray(m, m[source], type, array)))
      return failure();
    auto vector = dyn_cast<VectorType>(type);
    Dims shape(array.shape.begin(), array.shape.end());
    if (vector && shape.empty())
      shape = {1};
    // A tile is printed as one line for each row.
    bool isTile = vector && vector.getRank() == 2 && vector.allDimsScalable();
    int64_t rows = isTile ? shape.front() : 1;
    size_t next = 0;
    for (int64_t row = 0; row < rows; ++row) {
      addText(m, row > 0 ? "\n" : "");
      if (failed(printNested(m, ArrayRef(shape).drop_front(isTile),
                             {"( ", " )", ", ", ", "}, next, [&](size_t index) {
                               return printNumber(m, array, index, isUnsigned);
                             })))
        return failure();
    }
    return success();
  };
}

static Action decodePunctuation(StringRef text) {
  return [text](Machine &m) {
    addText(m, text);
    return success();
  };
}

static Action decodePrint(vector::PrintOp op, Decoder &d) {
  if (std::optional<StringRef> literal = op.getStringLiteral())
    // The lowering makes a C string of it.
    return [text = literal->split('\0').first](Machine &m) {
      addText(m, text);
      return addEvent(m, {Event::Kind::String, text.str()});
    };
  using enum vector::PrintPunctuation;
  vector::PrintPunctuation mark = op.getPunctuation();
  Action punctuate = decodePunctuation(mark == NewLine ? "\n"
                                       : mark == Comma ? ", "
                                       : mark == Open  ? "( "
                                       : mark == Close ? " )"
                                                       : "");
  Value source = op.getSource();
  if (!source)
    return punctuate;
  if (isa<TensorType, BaseMemRefType>(source.getType()))
    return refuse("printing of " + describe(source.getType()));
  return [print =
              decodePrintedValue(source, printsAsUnsigned(source.getType()), d),
          punctuate](Machine &m) {
    return success(succeeded(print(m)) && succeeded(punctuate(m)));
  };
}

/// Neither the address nor the layout is compared, since bufferization chooses
/// them. The text has those of a fresh buffer.
static Action decodePrintMemref(Value value, Decoder &d) {
  return [source = d.slot(value), type = value.getType()](Machine &m) {
    Array array;
    if (failed(exportArray(m, m[source], type, array)))
      return failure();
    if (m.options.tracksFreedom) {
      addText(m,
              llvm::formatv("Unranked Memref base@ = ? rank = {0} offset = 0 "
                            "sizes = {1} strides = {2} data = \n",
                            array.shape.size(), formatDims(array.shape),
                            formatDims(getRowMajorStrides(array.shape)))
                  .str());
      size_t next = 0;
      if (failed(printNested(
              m, array.shape.empty() ? Dims{1} : Dims(ArrayRef(array.shape)),
              {"[", "]", ",  ", ", \n "}, next, [&](size_t index) {
                addText(m, formatPrinted(array, index, false));
                return success();
              })))
        return failure();
      addText(m, "\n");
    }
    return addEvent(m, {Event::Kind::Memref, "", {std::move(array)}});
  };
}

static Action decodeClock(Value time, Decoder &d) {
  return [result = d.slot(time)](Machine &m) {
    m[result].setScalar({0, unspecified});
    return success();
  };
}

/// As on hardware, it holds for the functions that are called afterwards.
static Action decodeSetLength(Value bits, Decoder &d) {
  return [bits = d.slots(bits)](Machine &m) {
    Dims length;
    if (failed(m.read(bits, "the vector length", length)))
      return failure();
    if (length[0] < 128 || length[0] > int64_t{128} * maxVscale ||
        !llvm::isPowerOf2_64(length[0]))
      return m.fail(Status::Undefined, "bad-length",
                    "no vector has " + Twine(length[0]) + " bits");
    m.vscale = length[0] / 128;
    return success();
  };
}

/// How the names of the utilities spell the type of the elements.
static std::string getSuffix(Type type) {
  type = getElementTypeOrSelf(type);
  std::string name = llvm::formatv("{0}", type);
  return type.isIndex() ? "Ind" : StringRef(name).upper();
}

static bool isMemrefPrinter(StringRef name, FunctionType type) {
  if (type.getNumInputs() != 1 || type.getNumResults() != 0 ||
      !isa<UnrankedTensorType, UnrankedMemRefType>(type.getInput(0)))
    return false;
  std::string suffix = getSuffix(type.getInput(0));
  return name == "printMemref" + suffix &&
         llvm::is_contained(
             llvm::split("I8 I16 I32 I64 Ind F16 BF16 F32 F64", ' '), suffix);
}

bool isRunnerUtility(func::FuncOp declaration) {
  StringRef name = declaration.getName();
  StringRef signature =
      llvm::StringSwitch<StringRef>(name)
          .Case("printF32", "(f32) -> ()")
          .Cases({"printF64", "printFlops"}, "(f64) -> ()")
          .Cases({"printI64", "printU64"}, "(i64) -> ()")
          .Cases({"printOpen", "printClose", "printComma", "printNewline"},
                 "() -> ()")
          .Case("rtclock", "() -> f64")
          .Case("nanoTime", "() -> i64")
          .Cases({"setArmSVLBits", "setArmVLBits"}, "(i32) -> ()")
          .Default("");
  FunctionType type = declaration.getFunctionType();
  return signature.empty() ? isMemrefPrinter(name, type)
                           : signature == llvm::formatv("{0}", type).str();
}

Action decodeExternalCall(func::CallOp op, Decoder &d) {
  if (!isRunnerUtility(getCallee(op)))
    return decodePlaceholder(op, d);
  StringRef name = op.getCallee();
  if (op.getNumResults() == 1)
    return decodeClock(op.getResult(0), d);
  if (name.starts_with("setArm"))
    return decodeSetLength(op.getOperand(0), d);
  if (name.starts_with("printMemref"))
    return decodePrintMemref(op.getOperand(0), d);
  if (op.getNumOperands() == 1 && name != "printFlops")
    return decodePrintedValue(op.getOperand(0), name == "printU64", d);
  return decodePunctuation(llvm::StringSwitch<StringRef>(name)
                               .Case("printOpen", "( ")
                               .Case("printClose", " )")
                               .Case("printComma", ", ")
                               .Case("printNewline", "\n")
                               .Default(""));
}

void addPrintOps(OpTable &table) { table.add(decodePrint); }

} // namespace tilefuzz::interp
