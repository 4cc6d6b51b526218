// The way in and out of a run: arrays become data, and data become arrays.

#include "oracle/interpreter/Interpreter.h"

#include "oracle/interpreter/Events.h"
#include "oracle/interpreter/Shapes.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"

namespace tilefuzz::interp {

static std::optional<std::string> findUnsupportedSignature(func::FuncOp entry) {
  FunctionType signature = entry.getFunctionType();
  for (Type type :
       llvm::concat<const Type>(signature.getInputs(), signature.getResults()))
    if (!getElementType(type) || !isSupported(type))
      return describe(type);
  return std::nullopt;
}

static LogicalResult failBadArgument(Machine &m, Type type) {
  return m.fail(Status::Unsupported, "bad-argument",
                "an argument does not fit " + describe(type));
}

static LogicalResult importArgument(Machine &m, const Argument &argument,
                                    Type type, Datum &datum) {
  std::optional<Array> shortened;
  if (auto vector = dyn_cast<VectorType>(type); vector && vector.isScalable()) {
    if (ArrayRef(argument.data.shape) !=
        ArrayRef(getVectorShape(type, maxVscale)))
      return failBadArgument(m, type);
    shortened = takeCorner(argument.data, getVectorShape(type, m.vscale));
  }
  const Array &array = shortened ? *shortened : argument.data;
  if (array.type != getElementType(type) ||
      countElements(array.shape) != static_cast<int64_t>(array.bits.size()))
    return failBadArgument(m, type);
  bool isShaped = isa<ShapedType>(type);
  if (!isShaped && !array.shape.empty())
    return failBadArgument(m, type);
  if (isShaped && failed(m.create(datum, array.shape)))
    return failure();
  Scalar scalar = Scalar::of(type);
  Lanes lanes = datum.getLanes();
  for (int64_t i = 0; i < lanes.size; ++i)
    lanes.set(i, {scalar.fromBits(array.bits[i]),
                  array.isDefined(i) ? Taint() : uninitialised});

  if (isa<BaseMemRefType>(type)) {
    if (argument.strides.size() != array.shape.size())
      return failBadArgument(m, type);
    Datum contents = datum;
    datum.offset = argument.offset;
    datum.strides.assign(argument.strides.begin(), argument.strides.end());
    if (failed(m.allocate(datum, 1, Storage::Kind::Argument, anyAlignment)))
      return failure();
    copyElements(datum, contents);
    size_t laneRank = getVectorShape(getElementTypeOrSelf(type), 1).size();
    datum.sizes.pop_back_n(laneRank);
    datum.strides.pop_back_n(laneRank);
  }
  if (isShaped && !Layout(type, m.options.vscale).admits(datum))
    return failBadArgument(m, type);
  return success();
}

static LogicalResult exportOutput(Machine &m, const Datum &datum, Type type,
                                  Array &array) {
  if (isa<BaseMemRefType>(type) &&
      datum.storage->state == Storage::State::Freed)
    return m.fail(Status::MemoryError, "use-after-free",
                  datum.storage->kind == Storage::Kind::Stack
                      ? "it returns a buffer on its stack"
                      : "it returns a buffer that is freed");
  return exportArray(m, datum, type, array);
}

static unsigned countHeapBuffers(ArrayRef<Datum> data) {
  llvm::SmallPtrSet<Storage *, 4> buffers;
  for (const Datum &datum : data)
    if (datum.storage && datum.storage->kind == Storage::Kind::Heap)
      buffers.insert(datum.storage.get());
  return buffers.size();
}

/// Calls `function` in every lane. The results are those of lane 0, and those
/// of each other lane are an event.
static LogicalResult callInWarp(Machine &m, func::FuncOp function,
                                Data &values) {
  auto [lanes, laneArgument] = *m.options.warp;
  Data all;
  for (auto [number, value] : llvm::enumerate(values))
    for (unsigned lane = 0; lane < lanes; ++lane)
      all.push_back(number == laneArgument ? Datum{{lane}} : value);
  if (failed(m.call(function, all)))
    return failure();
  values.clear();
  for (size_t first = 0; first < all.size(); first += lanes)
    values.push_back(all[first]);
  for (unsigned lane = 1; lane < lanes && !values.empty(); ++lane) {
    Event event{Event::Kind::Placeholder,
                "return in lane " + std::to_string(lane)};
    for (auto [number, type] : llvm::enumerate(function.getResultTypes()))
      if (failed(exportOutput(m, all[number * lanes + lane], type,
                              event.values.emplace_back())))
        return failure();
    if (failed(addEvent(m, std::move(event))))
      return failure();
  }
  return success();
}

static LogicalResult runEntry(Machine &m, func::FuncOp function,
                              ArrayRef<Argument> arguments) {
  if (auto unsupported = findUnsupportedSignature(function))
    return refuse(*unsupported)(m);
  ArrayRef<Type> types = function.getArgumentTypes();
  if (arguments.size() != types.size())
    return m.fail(Status::Unsupported, "bad-argument",
                  "it takes " + Twine(types.size()) + " arguments, not " +
                      Twine(arguments.size()));
  Data values(types.size());
  Data buffers(types.size());
  for (auto [i, type] : llvm::enumerate(types)) {
    if (failed(importArgument(m, arguments[i], type, values[i])))
      return failure();
    if (isa<BaseMemRefType>(type))
      buffers[i] = values[i];
  }
  if (failed(m.options.warp->lanes > 1 ? callInWarp(m, function, values)
                                       : m.call(function, values)))
    return failure();

  Outputs &outputs = m.outcome.outputs;
  for (auto [value, type] : llvm::zip_equal(values, function.getResultTypes()))
    if (failed(exportOutput(m, value, type, outputs.results.emplace_back())))
      return failure();
  for (auto [buffer, type] : llvm::zip_equal(buffers, types)) {
    std::optional<Array> &contents = outputs.arguments.emplace_back();
    if (buffer.storage &&
        failed(exportOutput(m, buffer, type, contents.emplace())))
      return failure();
  }
  m.outcome.leakedBuffers = m.liveHeapBuffers - countHeapBuffers(values);
  return success();
}

} // namespace tilefuzz::interp

using namespace mlir;
using namespace tilefuzz;

Interpretation tilefuzz::interpret(func::FuncOp function,
                                   ArrayRef<Argument> arguments,
                                   const InterpreterOptions &options) {
  InterpreterOptions settled = options;
  if (!settled.warp)
    settled.warp = findWarp(function);
  interp::Machine machine(settled);
  machine.currentOp = function;
  if (failed(interp::runEntry(machine, function, arguments)))
    machine.outcome.outputs = {};
  return std::move(machine.outcome);
}

std::optional<std::string>
tilefuzz::findUninterpretable(func::FuncOp function) {
  std::optional<std::string> found = interp::findUnsupportedSignature(function);
  SymbolTableCollection symbols;
  SetVector<func::FuncOp> reached;
  reached.insert(function);
  for (size_t next = 0; next < reached.size() && !found; ++next) {
    func::FuncOp current = reached[next];
    if (current.isDeclaration())
      return ("external function '@" + current.getName() + "'").str();
    current.getBody().walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (auto call = dyn_cast<func::CallOp>(op))
        if (auto callee = symbols.lookupNearestSymbolFrom<func::FuncOp>(
                call, call.getCalleeAttr());
            !callee.isDeclaration() || interp::isLibraryFunction(callee))
          reached.insert(callee);
      found = interp::findUnsupportedPart(op);
      return found ? WalkResult::interrupt() : WalkResult::advance();
    });
  }
  return found;
}
