#include "oracle/inputs/InputTrials.h"

#include "oracle/inputs/CallTypes.h"
#include "oracle/inputs/Layout.h"

using namespace mlir;
using namespace tilefuzz;
using Role = sizing::Variable::Role;
using Status = Interpretation::Status;

/// Effort is counted in steps, not in seconds, so that the outcome is the same
/// on every machine.
constexpr uint64_t searchSteps = 30'000'000;
constexpr uint64_t dataSetSteps = 300'000'000;
constexpr uint64_t leastStepsCharged = 100'000;
/// Other data may make a run this much longer than the first before it is taken
/// for one that never ends.
constexpr uint64_t stepGrowth = 64;
constexpr uint64_t leastStepsAllowed = 5'000'000;

llvm::Expected<DataSet>
tilefuzz::runOnInputs(func::FuncOp function, Inputs inputs,
                      const InterpreterOptions &options) {
  llvm::Expected<Arguments> arguments =
      makeArguments(function, inputs, /*leaveGaps=*/true);
  if (!arguments)
    return arguments.takeError();
  DataSet set{"given", std::move(inputs), std::move(*arguments), {}};
  set.reference = interpret(function, set.arguments, options);
  if (set.reference.status != Status::MemoryError ||
      llvm::none_of(function.getArgumentTypes(), hasOpenLayout))
    return set;

  // The function may count on more contiguity than its types state.
  auto tight = llvm::expectedToOptional(
      makeArguments(function, set.inputs, /*leaveGaps=*/false));
  if (!tight)
    return set;
  Interpretation reference = interpret(function, *tight, options);
  if (reference.status == Status::Finished) {
    set.arguments = std::move(*tight);
    set.reference = std::move(reference);
  }
  return set;
}

InputTrials::InputTrials(func::FuncOp function, const Inputs &given,
                         const sizing::Problem &problem,
                         InterpreterOptions options)
    : function(function), given(given), problem(problem), options(options) {
  std::vector<bool> isSettled(function.getNumArguments());
  for (const auto &[index, input] : given)
    isSettled[index] = !input.values.empty();
  for (const sizing::Variable &variable : problem.variables)
    if (variable.role != Role::Data && variable.role != Role::Size)
      isSettled[variable.argument] = true;
  for (unsigned index = 0; index < isSettled.size(); ++index)
    if (!isSettled[index])
      filled.push_back(index);
}

Inputs InputTrials::makeInputs(const DataRecipe &recipe) const {
  Inputs inputs = given;
  ArrayRef<Type> types = function.getArgumentTypes();
  for (auto [index, argument] : llvm::enumerate(function.getArguments()))
    if (!inputs[index].shape)
      inputs[index].shape = getDeclaredShape(argument);
  for (auto [variable, value] :
       llvm::zip_equal(problem.variables, recipe.solution)) {
    Input &input = inputs[variable.argument];
    if (variable.role == Role::Size)
      (*input.shape)[variable.dimension] = value;
    else
      input.values = {value};
  }
  for (unsigned index : filled) {
    auto own = recipe.ownFills.find(index);
    inputs[index].values =
        makeValues(own == recipe.ownFills.end() ? recipe.fill : own->second,
                   *getElementType(types[index]), *inputs[index].shape,
                   recipe.seed * types.size() + index);
  }
  return inputs;
}

void Trial::measure() {
  if (!hasFinished() || set.reference.openChoice)
    return;
  double total = 0;
  double undefined = 0;
  double nonFinite = 0;
  double vague = 0;
  auto measureArray = [&](const Array &array) {
    total += array.bits.size();
    undefined += llvm::count(array.undefined, true);
    if (!isFloat(array.type) && array.freedom.empty())
      return;
    for (auto [index, bits] : llvm::enumerate(array.bits)) {
      double value = toDouble(decode(array.type, bits));
      Freedom freedom = array.getFreedom(index);
      if (freedom.anyValue || (array.isDefined(index) && !std::isfinite(value)))
        ++nonFinite;
      else
        vague += freedom.error > std::max(std::abs(value), 1.0) / 8;
    }
  };
  const Outputs &outputs = set.reference.outputs;
  llvm::for_each(outputs.results, measureArray);
  for (const std::optional<Array> &argument : outputs.arguments)
    if (argument)
      measureArray(*argument);
  for (const Event &event : outputs.transcript.events)
    llvm::for_each(event.values, measureArray);
  total = std::max(total, 1.0);
  undefinedShare = undefined / total;
  nonFiniteShare = nonFinite / total;
  blurredShare = (nonFinite + vague) / total;
}

llvm::Expected<Trial> InputTrials::tryToRun(const DataRecipe &recipe) {
  spentSteps += leastStepsCharged;
  llvm::Expected<DataSet> set =
      runOnInputs(function, makeInputs(recipe), options);
  if (!set)
    return set.takeError();
  Trial trial{recipe, std::move(*set)};
  for (const Argument &argument : trial.set.arguments)
    spentSteps += argument.data.bits.size();
  spentSteps += trial.set.reference.status == Status::OverLimit
                    ? std::min(options.maxSteps, leastStepsAllowed)
                    : trial.set.reference.steps;
  trial.measure();
  return trial;
}

llvm::Expected<Trial> InputTrials::runFirst(const DataRecipe &recipe) {
  llvm::Expected<Trial> trial = tryToRun(recipe);
  if (!trial)
    return trial;
  const Interpretation &reference = trial->set.reference;
  if (reference.cause == "too-long")
    spentSteps = searchSteps - std::min(searchSteps, reference.steps / 8);
  if (trial->hasFinished())
    options.maxSteps =
        std::min(options.maxSteps,
                 std::max(leastStepsAllowed, stepGrowth * reference.steps));
  else if (reference.status == Status::OverLimit)
    options.maxSteps = std::min(
        {options.maxSteps, leastStepsAllowed,
         reference.cause == "too-long" ? reference.steps / 8 : UINT64_MAX});
  else
    options.maxSteps = std::min(options.maxSteps, dataSetSteps);
  // From here on steps are the limit, so that every machine gets the same data.
  if (trial->hasFinished())
    options.maxSeconds = 0;
  return trial;
}

Trial InputTrials::run(const DataRecipe &recipe) {
  if (std::optional<Trial> trial = llvm::expectedToOptional(tryToRun(recipe)))
    return std::move(*trial);
  Trial impossible{recipe, {}};
  impossible.set.reference.status = Status::OverLimit;
  return impossible;
}

bool InputTrials::canSearch() const { return spentSteps < searchSteps; }

bool InputTrials::canAddSet() const { return spentSteps < dataSetSteps; }
