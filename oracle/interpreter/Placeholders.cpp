// Ops that no dialect defines, and calls of functions that are only declared.

#include "oracle/interpreter/Events.h"
#include "oracle/interpreter/Shapes.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <cmath>

namespace tilefuzz::interp {

func::FuncOp getCallee(func::CallOp call) {
  return SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
      call, call.getCalleeAttr());
}

bool isLibraryFunction(func::FuncOp declaration) {
  static constexpr StringLiteral names =
      "abort acos acosh aligned_alloc asin asinh atan atan2 atanh cbrt ceil "
      "copysign cos cosh erf erfc exp exp10 exp2 expm1 fabs floor fma fmax "
      "fmin fmod free ldexp log log10 log1p log2 malloc memcmp memcpy memmove "
      "memset nearbyint pow rint round roundeven sin sinh sqrt tan tanh trunc";
  FunctionType type = declaration.getFunctionType();
  StringRef name = declaration.getName();
  return llvm::none_of(type.getInputs(), llvm::IsaPred<ShapedType>) &&
         llvm::any_of(llvm::split(names, ' '), [&](StringRef known) {
           return name == known ||
                  (name.ends_with("f") && name.drop_back() == known);
         });
}

bool isPlaceholderOp(Operation *op) {
  // With this op, LLVM's tests ask an analysis about its operands.
  if (op->getName().getStringRef() == "test.compare")
    return true;
  // The last op of a block may be meant as its terminator.
  return !op->isRegistered() && op->getNumRegions() == 0 &&
         op->getNumSuccessors() == 0 && op->getNextNode();
}

/// The finalizer of SplitMix64.
static uint64_t mixHash(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) + 0x9e3779b97f4a7c15;
  hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9;
  hash = (hash ^ hash >> 27) * 0x94d049bb133111eb;
  return hash ^ hash >> 31;
}

/// Small and positive, so that it can serve as an index, a size or a divisor.
static int64_t makeUpElement(Type type, Scalar scalar, uint64_t hash) {
  if (scalar.isFloat())
    return asWord(scalar.round(static_cast<double>(1 + hash % 6)));
  if (scalar.width == 1)
    return scalar.wrap(hash);
  return scalar.wrap(1 + hash % (type.isIndex() ? 3 : 7));
}

static void makeUpElements(const Datum &view, ShapedType type, Element seed) {
  Scalar scalar = Scalar::of(type);
  for (auto [index, position] :
       llvm::enumerate(getPositions(view.sizes, view.strides, view.offset)))
    view.storage->lanes.set(position,
                            {makeUpElement(type.getElementType(), scalar,
                                           mixHash(seed.word, index)),
                             seed.taint});
}

void makeUpContents(const Datum &buffer, MemRefType type, StringRef name) {
  makeUpElements(buffer.getScalarView(Layout(type, 1).getWidth()), type,
                 {static_cast<int64_t>(llvm::xxh3_64bits(name))});
}

namespace {

class Placeholder {
public:
  Placeholder(Operation *op, Decoder &d)
      : op(op), name(*getPlaceholderName(op)),
        operands(d.slots(op->getOperands())),
        results(d.slots(op->getResults())), vscale(d.vscale) {}

  LogicalResult operator()(Machine &m) const;

private:
  Dims chooseShape(Machine &m, ShapedType type) const;
  LogicalResult makeResult(Machine &m, OpResult value, Element seed) const;

  Operation *op;
  std::string name;
  Slots operands;
  Slots results;
  unsigned vscale;
};

} // namespace

/// That of the first operand that would fit the type, as if the op worked on
/// its elements.
Dims Placeholder::chooseShape(Machine &m, ShapedType type) const {
  constexpr int64_t openSize = 8;
  if (isa<VectorType>(type))
    return getVectorShape(type, vscale);
  Dims shape =
      type.hasRank() ? Dims(type.getShape()) : Dims(2, ShapedType::kDynamic);
  for (Slot operand : operands)
    if (m[operand].storage &&
        llvm::equal(shape, m[operand].sizes, [](int64_t fixed, int64_t size) {
          return ShapedType::isDynamic(fixed) || fixed == size;
        }))
      return m[operand].sizes;
  std::ranges::replace(shape, ShapedType::kDynamic, openSize);
  return shape;
}

/// A tensor has the elements of the memref that bufferization puts in its
/// place.
LogicalResult Placeholder::makeResult(Machine &m, OpResult value,
                                      Element seed) const {
  Datum &result = m[results[value.getResultNumber()]];
  Scalar scalar = Scalar::of(value.getType());
  uint64_t hash = mixHash(seed.word, value.getResultNumber());
  auto type = dyn_cast<ShapedType>(value.getType());
  if (!type) {
    result.setScalar(
        {makeUpElement(value.getType(), scalar, hash), seed.taint});
    return success();
  }
  Dims shape = chooseShape(m, type);
  Layout layout(type, vscale);
  if (failed(isa<BaseMemRefType>(type)
                 ? layout.allocate(m, result, shape, Storage::Kind::Borrowed,
                                   anyAlignment)
                 : m.create(result, shape)))
    return failure();
  makeUpElements(result.getScalarView(layout.getWidth()), type,
                 {static_cast<int64_t>(hash), seed.taint});
  return success();
}

/// The results hang on the scalar operands alone. An array often has some
/// element that is not exact, which would leave nothing of them to compare.
LogicalResult Placeholder::operator()(Machine &m) const {
  Event event{Event::Kind::Placeholder, name};
  // Such a call may well be meant as a pure function.
  event.mayMove =
      isa<func::CallOp>(op) && !results.empty() &&
      llvm::none_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>);
  Element seed{static_cast<int64_t>(llvm::xxh3_64bits(name))};
  for (auto [slot, type] : llvm::zip_equal(operands, op->getOperandTypes())) {
    if (failed(exportArray(m, m[slot], type, event.values.emplace_back())))
      return failure();
    if (isa<ShapedType>(type))
      continue;
    auto [word, taint] = m[slot].scalar;
    if (isa<FloatType>(type) && std::isnan(asDouble(word)))
      word = asWord(NAN);
    seed = {static_cast<int64_t>(mixHash(seed.word, word)),
            seed.taint | (taint ? unspecified : 0)};
  }
  for (OpResult value : op->getResults())
    if (failed(makeResult(m, value, seed)))
      return failure();
  return addEvent(m, std::move(event));
}

Action decodePlaceholder(Operation *op, Decoder &d) {
  return Placeholder(op, d);
}

} // namespace tilefuzz::interp

std::optional<std::string> tilefuzz::getPlaceholderName(mlir::Operation *op) {
  if (interp::isPlaceholderOp(op))
    return op->getName().getStringRef().str();
  auto call = llvm::dyn_cast<mlir::func::CallOp>(op);
  mlir::func::FuncOp callee = call ? interp::getCallee(call) : nullptr;
  if (!callee || !callee.isDeclaration() || interp::isLibraryFunction(callee) ||
      interp::isRunnerUtility(callee))
    return std::nullopt;
  return ("@" + callee.getName()).str();
}
