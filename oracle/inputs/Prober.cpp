// The edge values are planned as rows, each with a value for every argument.
// Scalars take one row to a data set, and arrays take one to an element.

#include "oracle/inputs/Prober.h"

#include "oracle/inputs/CallTypes.h"
#include "oracle/inputs/EdgeValues.h"

#include "llvm/ADT/SetVector.h"

#include <random>

using namespace mlir;
using namespace tilefuzz;

constexpr size_t randomRows = 64;
/// What a run costs beside its steps, and a data set beside its run.
constexpr int64_t stepsPerRun = 1'000;
constexpr int64_t stepsPerProbe = 8'000;
constexpr int64_t definednessSearchSteps = 10'000'000;
constexpr size_t maxProbesOfArrays = 20;
constexpr size_t leastProbesOfScalars = 8;
/// A kernel this small is cheap enough to take every row.
constexpr size_t tinyArray = 8;

/// The arguments that appear in a constraint or in the bounds of a loop.
static std::set<unsigned> findSteering(const sizing::Problem &problem) {
  std::vector<unsigned> terms = problem.loopSpans;
  for (const sizing::Constraint &constraint : problem.constraints)
    llvm::append_values(terms, constraint.lhs, constraint.rhs);
  std::set<unsigned> arguments;
  for (unsigned term : terms)
    for (unsigned index : problem.terms[term].variables.set_bits())
      if (const sizing::Variable &variable = problem.variables[index];
          variable.role != sizing::Variable::Role::Size)
        arguments.insert(variable.argument);
  return arguments;
}

Prober::Prober(func::FuncOp function, const Inputs &given,
               const sizing::Problem &problem, InterpreterOptions options,
               const DataSet &base)
    : function(function), options(options), base(base.inputs),
      constants(findConstants(function->getParentOp())) {
  // Huge scalars must not make a probe long.
  this->options.maxSteps =
      std::min(options.maxSteps, 4 * base.reference.steps + 50'000);
  std::set<unsigned> steers = findSteering(problem);
  // Affine expressions are regrouped as if nothing could overflow.
  for (BlockArgument argument : function.getArguments())
    if (argument.getType().isIndex() &&
        llvm::any_of(argument.getUsers(), [](Operation *user) {
          return user->getName().getDialectNamespace() == "affine" &&
                 isPure(user);
        }))
      steers.insert(argument.getArgNumber());
  for (auto [index, argument] : llvm::enumerate(base.arguments)) {
    auto input = given.find(index);
    const Array &array = argument.data;
    if ((input != given.end() && !input->second.values.empty()) ||
        array.bits.empty())
      continue;
    bool isSteering = steers.contains(index) && array.type != ElementType::I1;
    (isSteering ? steering : data)
        .push_back({static_cast<unsigned>(index), array.type, array.bits.size(),
                    listEdgeValues(array.type, constants)});
  }
  planRows();
}

/// Three kinds of row take turns: every pair of core values, each edge value in
/// all arguments at once, and picks at random.
void Prober::planRows() {
  size_t longest = 0;
  for (const Open &open : data)
    longest = std::max(longest, open.edges.size());
  auto addRow =
      [&](function_ref<std::optional<Number>(size_t, const Open &)> pick) {
        Row &row = rows.emplace_back();
        for (auto [ordinal, open] : llvm::enumerate(data))
          row.push_back(pick(ordinal, open));
      };
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the data must repeat.
  std::mt19937_64 random;
  auto pickAtRandom = [&](size_t, const Open &open) -> std::optional<Number> {
    uint64_t kind = random() % 8;
    if (kind > 1 && data.size() > 1)
      return open.edges[random() % open.edges.size()];
    if (kind == 0)
      return std::nullopt;
    // Every bit is random, and floats stay between -16 and 16.
    auto bits = static_cast<int64_t>(random());
    return fitTo(open.type,
                 isFloat(open.type) ? Number(bits * 0x1p-59) : Number(bits));
  };
  constexpr size_t core = coreEdgeValues;
  for (size_t turn = 0; turn < std::max(longest, randomRows); ++turn) {
    if (turn < longest)
      addRow([&](size_t, const Open &open) {
        return open.edges[turn % open.edges.size()];
      });
    // As `core` is prime, any two of that many arguments meet in every pair.
    if (size_t pair = turn + core; pair < core * core && data.size() > 1)
      addRow([&](size_t ordinal, const Open &open) {
        return open
            .edges[(pair + pair / core * ordinal) % core % open.edges.size()];
      });
    if (turn < (data.size() > 1 ? randomRows : randomRows / 4))
      addRow(pickAtRandom);
  }
  // Floats that are next to each other, in both orders, are equal once they are
  // narrowed.
  for (size_t first = 0; first < 2 && data.size() > 1; ++first)
    addRow([&](size_t ordinal, const Open &open) -> std::optional<Number> {
      if (!isFloat(open.type))
        return std::nullopt;
      return decode(open.type, encode(open.type, 1.5) + (ordinal + first) % 2);
    });
  // With an even period, rows of a matrix could repeat each other.
  if (rows.size() % 2 == 0)
    addRow(pickAtRandom);
}

/// The base, with lists that are long enough to take every row.
Inputs Prober::stretchBase() const {
  Inputs inputs = base;
  for (const Open &open : data) {
    std::vector<Number> &values = inputs[open.argument].values;
    size_t period = values.size();
    for (Number &value : values)
      value = fitTo(open.type, value);
    while (values.size() < std::min(open.count, rows.size()))
      values.push_back(Number(values[values.size() - period]));
  }
  return inputs;
}

std::optional<DataSet> Prober::run(Inputs inputs) {
  std::optional<DataSet> set = llvm::expectedToOptional(
      runOnInputs(function, std::move(inputs), options));
  stepsLeft -= stepsPerRun;
  if (!set)
    return std::nullopt;
  stepsLeft -= static_cast<int64_t>(set->reference.steps);
  Trial trial{{}, std::move(*set)};
  trial.measure();
  if (!trial.isDefined())
    return std::nullopt;
  return std::move(trial.set);
}

std::optional<DataSet> Prober::findDefined() {
  stepsLeft = definednessSearchSteps;
  options.maxSteps = definednessSearchSteps / 10;
  for (const Row &row : rows) {
    if (stepsLeft <= 0 || data.empty())
      break;
    Inputs inputs = base;
    for (auto [open, value] : llvm::zip_equal(data, row))
      if (value)
        inputs[open.argument].values = {*value};
    if (std::optional<DataSet> set = run(std::move(inputs))) {
      base = set->inputs;
      options.maxSteps = 4 * set->reference.steps + 50'000;
      set->name = "edge values";
      return set;
    }
  }
  return std::nullopt;
}

/// Tries all of `edits`, and where that is undefined, each half.
void Prober::applyWhereDefined(ArrayRef<Edit> edits, Inputs &inputs,
                               std::optional<DataSet> &best) {
  if (edits.empty() || stepsLeft <= 0)
    return;
  Inputs edited = inputs;
  for (const Edit &edit : edits)
    edited[edit.argument].values[edit.position] = edit.value;
  if (std::optional<DataSet> set = run(std::move(edited))) {
    inputs = set->inputs;
    best = std::move(set);
  } else if (edits.size() > 1) {
    applyWhereDefined(edits.take_front(edits.size() / 2), inputs, best);
    applyWhereDefined(edits.drop_front(edits.size() / 2), inputs, best);
  }
}

void Prober::addProbe(StringRef name, ArrayRef<Edit> edits) {
  if (stepsLeft <= 0)
    return;
  Inputs inputs = stretchBase();
  std::optional<DataSet> set;
  applyWhereDefined(edits, inputs, set);
  if (!set)
    return;
  std::vector<uint64_t> bits;
  for (const Argument &argument : set->arguments)
    llvm::append_range(bits,
                       ArrayRef(argument.data.bits).take_front(rows.size()));
  if (!seen.insert(std::move(bits)).second)
    return;
  set->name = name;
  set->isProbe = true;
  probes.push_back(std::move(*set));
  stepsLeft -= stepsPerProbe;
}

/// In a reduction, one NaN hides every other term, so these probes have few
/// values that are not finite, or none.
void Prober::sprinkle(bool isMild) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the data must repeat.
  std::mt19937_64 random(probes.size());
  std::vector<Edit> edits;
  for (const Open &open : data) {
    std::vector<Number> values =
        isMild ? listMildValues(open.type) : open.edges;
    size_t choices = isMild || random() % 2
                         ? values.size()
                         : std::min(values.size(), coreEdgeValues);
    size_t count = std::min(open.count, rows.size());
    for (size_t left = isMild ? count : 1 + count / 64; left > 0; --left)
      edits.push_back(
          {open.argument, random() % count, values[random() % choices]});
  }
  addProbe(isMild ? "zeros and halves" : "a few edge values", edits);
}

void Prober::addRows(size_t setNumber, size_t stride) {
  std::vector<Edit> edits;
  for (size_t position = 0; position < rows.size(); ++position)
    for (auto [ordinal, open] : llvm::enumerate(data)) {
      size_t row = open.count == 1 ? setNumber : setNumber * stride + position;
      if (std::optional<Number> value = rows[row % rows.size()][ordinal];
          value && position < open.count)
        edits.push_back({open.argument, position, *value});
    }
  addProbe("edge values", edits);
}

/// Values that empty or reverse a loop, overfill a mask, or lie at the end of
/// an array. They stay far from overflow, which lowerings of loops and masks
/// may assume not to happen.
std::vector<Prober::Edit> Prober::listSteeringEdits() const {
  llvm::SetVector<int64_t> landmarks;
  for (const Open &open : steering)
    landmarks.insert(std::get<int64_t>(base.at(open.argument).values[0]));
  for (const auto &[index, input] : base)
    landmarks.insert_range(*input.shape);
  for (Number constant : constants)
    if (const auto *integer = std::get_if<int64_t>(&constant))
      landmarks.insert(std::clamp<int64_t>(*integer, INT32_MIN, INT32_MAX));
  llvm::SetVector<int64_t> values;
  values.insert_range(std::array<int64_t, 9>{0, -1, 1, 300, -6, 70'001, 1 << 29,
                                             -(1 << 29), 2});
  for (int64_t distance : {-1, 1, 0, -2, 3})
    for (int64_t landmark : landmarks)
      values.insert(landmark + distance);
  constexpr size_t maxValues = 28;
  std::vector<Edit> edits;
  for (int64_t value : values.getArrayRef().take_front(maxValues))
    for (const Open &open : steering)
      if (llvm::isIntN(std::min(getBitWidth(open.type), 32u) - 1, value))
        edits.push_back({open.argument, 0, value});
  return edits;
}

std::vector<DataSet> Prober::probe(uint64_t steps) {
  stepsLeft = static_cast<int64_t>(steps);
  size_t stride = SIZE_MAX;
  size_t largest = 0;
  bool hasScalars = false;
  for (const Open &open : data) {
    hasScalars |= open.count == 1;
    largest = std::max(largest, open.count);
    if (open.count > 1)
      stride = std::min(stride, open.count);
  }
  size_t setCount = data.empty() ? 0 : rows.size();
  if (largest > tinyArray || !hasScalars)
    setCount = llvm::divideCeil(setCount, std::min(stride, rows.size()));
  if (largest > tinyArray)
    setCount = std::clamp(setCount, hasScalars ? leastProbesOfScalars : 1,
                          maxProbesOfArrays);

  // The kinds take turns, so that a short budget has some of each.
  std::vector<Edit> steeringEdits = listSteeringEdits();
  constexpr size_t sprinkledProbes = 3;
  for (size_t turn = 0;
       turn < std::max({setCount, steeringEdits.size(), sprinkledProbes});
       ++turn) {
    if (turn < sprinkledProbes && largest > 1)
      sprinkle(/*isMild=*/turn == 0);
    if (turn < setCount)
      addRows(turn, stride);
    if (turn < steeringEdits.size())
      addProbe("edge scalars", steeringEdits[turn]);
  }
  return std::move(probes);
}
