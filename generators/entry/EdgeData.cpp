#include "generators/entry/EdgeData.h"

#include "generators/core/Table.h"
#include "oracle/inputs/EdgeValues.h"
#include "oracle/inputs/InputTrials.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
/// Where one does not do, the one before it is tried.
enum class DataStyle { Plain, Mild, Sprinkled, Dense };
} // namespace

/// Whether the case is defined, and at least half of the floats that it puts
/// out are finite and fixed closely enough to show a wrong term.
static bool isTelling(func::FuncOp function, const Inputs &inputs,
                      uint64_t mostSteps) {
  auto sets = llvm::expectedToOptional(
      chooseDataSets(function, inputs, {.maxSteps = mostSteps}));
  if (!sets)
    return false;
  Trial trial{{}, std::move(sets->front())};
  trial.measure();
  return trial.isDefined() && trial.blurredShare <= 0.5;
}

static void putEdgeValues(DataStyle style, ElementType type,
                          ArrayRef<Number> constants, uint64_t &state,
                          std::vector<Number> &values) {
  std::vector<Number> edges = style == DataStyle::Mild
                                  ? listMildValues(type)
                                  : listEdgeValues(type, constants);
  for (Number &value : values)
    value = fitTo(type, value);
  size_t count = style == DataStyle::Sprinkled ? nextRandom(state) % 3
                                               : (values.size() + 1) / 2;
  for (; count > 0; --count) {
    size_t among = nextRandom(state) % 2 || style == DataStyle::Mild
                       ? edges.size()
                       : std::min(edges.size(), coreEdgeValues);
    Number edge = edges[nextRandom(state) % among];
    values[nextRandom(state) % values.size()] = edge;
  }
}

static void chooseEdgeValues(Choices &choices, func::FuncOp function,
                             Inputs &inputs, uint64_t mostSteps) {
  using enum DataStyle;
  auto style = chooseWeighted<DataStyle>(
      choices, {{35, Plain}, {15, Mild}, {30, Sprinkled}, {20, Dense}});
  if (style == Plain)
    return;
  uint64_t state = choices.below(1 << 16);
  std::vector<Number> constants = findConstants(function);
  for (; style != Plain; style = DataStyle(static_cast<int>(style) - 1)) {
    Inputs changed = inputs;
    for (auto &[number, input] : changed) {
      Type type = function.getArgumentTypes()[number];
      // Indices and flags steer the program.
      if (!getElementTypeOrSelf(type).isIndex() && !type.isInteger(1) &&
          !input.values.empty())
        putEdgeValues(style, *getElementType(type), constants, state,
                      input.values);
    }
    if (isTelling(function, changed, mostSteps)) {
      inputs = std::move(changed);
      return;
    }
  }
}

static bool boundsLoop(OpOperand &use) {
  auto loop = dyn_cast<scf::ForOp>(use.getOwner());
  return loop && &use == &loop.getUpperBoundMutable();
}

/// Schedules count on the sizes of a program, so only scalars that bound loops
/// or masks, and do nothing else, may change.
static void chooseEdgeScalar(Choices &choices, func::FuncOp function,
                             Inputs &inputs, uint64_t mostSteps) {
  SmallVector<BlockArgument> candidates;
  for (BlockArgument argument : function.getArguments())
    if (!argument.use_empty() &&
        llvm::all_of(argument.getUses(), [](OpOperand &use) {
          return boundsLoop(use) || isa<vector::CreateMaskOp>(use.getOwner());
        }))
      candidates.push_back(argument);
  if (candidates.empty() || !choices.chance(30))
    return;
  BlockArgument argument = choices.pick(candidates);
  // An overfilled scalable mask would make the result depend on the length.
  bool mayGrow = llvm::all_of(argument.getUsers(), [](Operation *user) {
    auto mask = dyn_cast<vector::CreateMaskOp>(user);
    return mask && !mask.getType().isScalable();
  });
  int64_t size = choices.pick<int64_t>({1, 3, 65, 300, 1 << 29});
  Inputs changed = inputs;
  changed[argument.getArgNumber()].values = {
      mayGrow && choices.chance(60) ? size : -size};
  if (isTelling(function, changed, mostSteps))
    inputs = std::move(changed);
}

void chooseEdgeData(Choices &choices, Case &theCase, uint64_t mostSteps) {
  auto function = theCase.program->lookupSymbol<func::FuncOp>(theCase.entry);
  if (theCase.inputs.size() < function.getNumArguments())
    return;
  chooseEdgeValues(choices, function, theCase.inputs, mostSteps);
  chooseEdgeScalar(choices, function, theCase.inputs, mostSteps);
}

} // namespace tilefuzz::generators
