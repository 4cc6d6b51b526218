#include "fuzz/reduce/Size.h"

#include "fuzz/reduce/Candidate.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace tilefuzz;

/// Counts for more than any number that is known, and keeps sums from wrapping.
static constexpr uint64_t unknownNumber = uint64_t{1} << 32;

static uint64_t getMagnitude(double number) {
  return std::abs(number) < unknownNumber ? std::ceil(std::abs(number))
                                          : unknownNumber;
}

bool tilefuzz::isUnusualType(Type type) {
  return type.isIntOrFloat() && !type.isInteger(1) && !type.isInteger(32) &&
         !type.isF32();
}

static uint64_t getWeight(Operation *op) {
  if (op->hasTrait<OpTrait::IsTerminator>())
    return 0;
  if (isa<arith::ConstantOp>(op))
    return isa<TensorType>(op->getResultTypes().front());
  if (isa<arith::AddIOp, arith::AddFOp>(op))
    return 1;
  if (isa<linalg::FillOp>(op))
    return 3;
  if (isa<linalg::CopyOp>(op))
    return 4;
  if (isa<linalg::GenericOp>(op))
    return 5;
  if (isa<linalg::LinalgOp, LoopLikeOpInterface>(op))
    return 6;
  return 2;
}

static void addType(Type type, Size &size) {
  size.unusualTypes += isUnusualType(getElementTypeOrSelf(type));
  if (auto shaped = dyn_cast<ShapedType>(type); shaped && shaped.hasRank())
    for (int64_t extent : shaped.getShape())
      size.extents += getMagnitude(extent);
}

static void addOp(Operation *op, Size &size) {
  size.opWeight += getWeight(op);
  size.constants += isa<arith::ConstantOp>(op);
  size.details += op->getNumOperands();
  for (Type type : op->getResultTypes())
    addType(type, size);
  for (Value operand : op->getOperands())
    if (operand.getType().isIndex())
      size.extents +=
          getMagnitude(getConstantIntValue(operand).value_or(unknownNumber));
  for (NamedAttribute attribute : op->getAttrs())
    if (auto numbers = dyn_cast<DenseI64ArrayAttr>(attribute.getValue()))
      for (int64_t number : numbers.asArrayRef())
        size.extents += getMagnitude(number);
  auto generic = dyn_cast<linalg::GenericOp>(op);
  if (!generic)
    return;
  for (AffineMap map : generic.getIndexingMapsArray()) {
    size.details += map.isIdentity() ? 0 : map.getNumDims() + 1;
    for (AffineExpr result : map.getResults())
      result.walk([&](AffineExpr) { ++size.details; });
  }
}

static void addArguments(const Case &theCase, Size &size) {
  auto entry = theCase.program.get().lookupSymbol<func::FuncOp>(theCase.entry);
  for (auto [number, type] : llvm::enumerate(entry.getArgumentTypes())) {
    ++size.arguments;
    addType(type, size);
    if (auto buffer = dyn_cast<MemRefType>(type))
      size.details += !buffer.getLayout().isIdentity();
    auto given = theCase.inputs.find(number);
    Input input = given == theCase.inputs.end() ? Input{} : given->second;
    size.openInputs += input.values.empty();
    size.openInputs += hasDynamicShape(type) && !input.shape;
    for (int64_t extent : input.shape.value_or(std::vector<int64_t>{}))
      size.extents += getMagnitude(extent);
    size.values += input.values.size();
    for (Number value : input.values)
      size.magnitudes += getMagnitude(toDouble(value));
  }
}

static void addStep(const Step &step, Size &size) {
  ++size.steps;
  SmallVector<StringRef> words;
  llvm::SplitString(step.text, words, " \n,=(){}[]");
  size.scheduleWords += words.size();
  for (StringRef word : words)
    if (uint64_t number = 0; !word.getAsInteger(10, number))
      size.extents += getMagnitude(number);
}

Size Size::of(const Case &theCase) {
  Size size;
  theCase.program.get().walk([&](Operation *op) { addOp(op, size); });
  addArguments(theCase, size);
  for (const Step &step : *theCase.schedule)
    addStep(step, size);
  const MachineSettings &machine = theCase.machine;
  size.machine = machine.backendFlags.size() + !machine.llvmPasses.empty() +
                 !(machine.cpu + machine.features).empty() +
                 (machine.optLevel != MachineSettings().optLevel);
  for (Lengths lengths : machine.lengths)
    size.machine += lengths.svl + lengths.vl;
  return size;
}

/// That of a constant, or of an argument of the entry function.
static std::optional<int64_t> findValue(OpFoldResult index,
                                        const Case &theCase) {
  auto argument = dyn_cast_if_present<BlockArgument>(dyn_cast<Value>(index));
  if (!argument || !isa<func::FuncOp>(argument.getOwner()->getParentOp()))
    return getConstantIntValue(index);
  auto input = theCase.inputs.find(argument.getArgNumber());
  if (input == theCase.inputs.end() || input->second.values.empty() ||
      !std::holds_alternative<int64_t>(input->second.values.front()))
    return std::nullopt;
  return std::get<int64_t>(input->second.values.front());
}

static bool isIdle(Operation *op, const Case &theCase) {
  if (isa<vector::CreateMaskOp>(op))
    return llvm::any_of(op->getOperands(), [&](Value lanes) {
      return findValue(lanes, theCase).value_or(1) <= 0;
    });
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  auto lower = loop ? loop.getLoopLowerBounds() : std::nullopt;
  auto upper = loop ? loop.getLoopUpperBounds() : std::nullopt;
  return lower && upper &&
         llvm::any_of(llvm::zip(*lower, *upper), [&](auto bounds) {
           std::optional<int64_t> from =
               findValue(std::get<0>(bounds), theCase);
           std::optional<int64_t> to = findValue(std::get<1>(bounds), theCase);
           return from && to && *from >= *to;
         });
}

unsigned tilefuzz::countLostPoints(const Case &theCase) {
  unsigned idle = 0;
  SmallVector<int64_t> sizes;
  theCase.program.get().walk([&](Operation *op) {
    idle += isIdle(op, theCase);
    for (Type type : op->getOperandTypes())
      if (isa<RankedTensorType, MemRefType>(type))
        llvm::append_range(sizes, cast<ShapedType>(type).getShape());
  });
  for (const auto &[number, input] : theCase.inputs)
    llvm::append_range(sizes, input.shape.value_or(std::vector<int64_t>()));
  return idle + (!sizes.empty() && *llvm::max_element(sizes) <= 1);
}

static std::string formatCount(size_t count, StringRef noun) {
  return llvm::formatv("{0} {1}{2}", count, noun, count == 1 ? "" : "s");
}

std::string tilefuzz::describeSize(const Case &theCase) {
  std::vector<Operation *> ops = findEditableOps(*theCase.program);
  Size size = Size::of(theCase);
  return llvm::formatv(
      "{0} ({1} linalg), {2}, {3}, {4}", formatCount(ops.size(), "op"),
      llvm::count_if(ops, llvm::IsaPred<linalg::LinalgOp>),
      formatCount(size.steps, "step"), formatCount(size.arguments, "argument"),
      formatCount(size.values, "value"));
}
