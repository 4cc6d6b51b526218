#include "oracle/judge/Reference.h"

#include "oracle/runner/Call.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace tilefuzz;
using Status = Interpretation::Status;

static Failure invalidCase(const Twine &reason) {
  return {Verdict::InvalidCase, "",
          ("the untransformed program is undefined: " + reason).str()};
}

/// The least precise float type that the program has.
static std::optional<ElementType> findCoarsestType(func::FuncOp function) {
  std::optional<ElementType> coarsest;
  for (ElementType type : {ElementType::F64, ElementType::F32, ElementType::F16,
                           ElementType::BF16})
    function->getParentOp()->walk([&](Operation *op) {
      for (Type result : op->getResultTypes())
        if (getElementType(result) == type)
          coarsest = type;
    });
  return coarsest;
}

Reference::Reference(func::FuncOp function, const CaseSettings &settings)
    : function(function), settings(&settings),
      isScalable(
          ProgramFacts::of(function->getParentOfType<ModuleOp>()).isScalable),
      placeholders(findPlaceholders(function->getParentOp())),
      warp(findWarp(function)) {}

static bool hasSettledElement(const Array &array) {
  return array.freedom.empty() ||
         llvm::any_of(array.freedom,
                      [](Freedom freedom) { return !freedom.anyValue; });
}

/// Lets each undefined element be anything. Gives the first of them.
static std::optional<size_t> excuseUndefined(Array &array) {
  std::optional<size_t> first;
  for (auto [index, isUndefined] :
       llvm::enumerate(std::exchange(array.undefined, {}))) {
    if (!isUndefined)
      continue;
    array.freedom.resize(array.bits.size());
    array.freedom[index].anyValue = true;
    first = first.value_or(index);
  }
  return first;
}

static bool hasSomethingToCompare(func::FuncOp function,
                                  const Expectation &expectation) {
  ArrayRef<Array> outputs = expectation.outputs;
  if (llvm::any_of(outputs.take_front(function.getNumResults()),
                   hasSettledElement))
    return true;
  // Sizes are compared too.
  if (llvm::any_of(function.getResultTypes(), [](Type type) {
        return isa<ShapedType>(type) &&
               !cast<ShapedType>(type).hasStaticShape();
      }))
    return true;
  outputs = outputs.drop_front(function.getNumResults());
  for (Value argument : function.getArguments())
    if (isa<BaseMemRefType>(argument.getType()) &&
        hasSettledElement(outputs.consume_front()) && mayBeWritten(argument))
      return true;
  return llvm::any_of(expectation.transcript.events, [](const Event &event) {
    return !event.label.empty() ||
           llvm::any_of(event.values, hasSettledElement);
  });
}

Result<Expectation> Reference::expect(const DataSet &dataSet,
                                      Interpretation run) {
  if (run.status == Status::Unsupported || run.status == Status::OverLimit)
    return Failure::unsupported(run.message);
  if (run.status != Status::Finished)
    return invalidCase(run.message);
  if (run.openChoice)
    return Failure{
        Verdict::InvalidCase, "",
        "the untransformed program has more than one right course: " +
            *run.openChoice};

  FunctionType signature = function.getFunctionType();
  Expectation expectation{.inputs = dataSet.inputs,
                          .transcript = std::move(run.outputs.transcript)};
  expectation.outputs = selectOutputs(signature, std::move(run.outputs));
  std::string undefined;
  for (auto [index, output] : llvm::enumerate(expectation.outputs))
    if (std::optional<size_t> at = excuseUndefined(output);
        at && undefined.empty())
      undefined = getOutputNames(signature)[index] +
                  " is uninitialised or poison at " +
                  formatIndex(output.shape, *at);
  for (Event &event : expectation.transcript.events)
    llvm::for_each(event.values, excuseUndefined);
  // A generated program is meant to define all of its outputs.
  if (!undefined.empty() && (settings->effort == Effort::Quick ||
                             !hasSomethingToCompare(function, expectation)))
    return invalidCase(undefined);
  chooseTolerance(expectation,
                  compiled ? findCoarsestType(function) : std::nullopt,
                  *settings);
  leaks |= run.leakedBuffers > 0;
  mostSteps = std::max(mostSteps, run.steps);
  return expectation;
}

/// Keeps the candidates on which the program is defined. Fails if none is left.
std::optional<Failure> Reference::settle(std::vector<DataSet> candidates,
                                         unsigned bits, StandIn standIn) {
  std::optional<Failure> firstFailure;
  bool hasProbes = !dataSets.empty();
  for (DataSet &candidate : candidates) {
    if (hasProbes && candidate.isProbe)
      continue;
    Interpretation run = std::move(candidate.reference);
    if (run.status == Status::Unsupported &&
        (!isScalable || settings->machine.target == Target::Sme) &&
        placeholders.empty() && !findUnpassable(function.getFunctionType())) {
      if (Result<Outputs> outputs =
              standIn(candidate.arguments,
                      isScalable ? std::optional(bits) : std::nullopt)) {
        run = {};
        run.outputs = std::move(*outputs);
        compiled = true;
        run.leakedBuffers = 1;
      } else {
        run.message += "; compiling it as a reference failed too: " +
                       outputs.failure().message;
      }
    }
    Result<Expectation> expectation = expect(candidate, std::move(run));
    if (!expectation) {
      firstFailure = firstFailure.value_or(expectation.failure());
      continue;
    }
    expected[{dataSets.size(), bits}] = std::move(*expectation);
    chosenBits.push_back(bits);
    dataSets.push_back(std::move(candidate));
  }
  return dataSets.empty() ? firstFailure : std::nullopt;
}

Result<Reference> Reference::build(func::FuncOp function,
                                   const CaseSettings &settings, double seconds,
                                   StandIn standIn) {
  Reference reference(function, settings);
  std::vector<Lengths> lengths = settings.machine.lengths;
  if (!reference.isScalable || lengths.empty())
    lengths = {Lengths{}};
  // A generated case leaves no size open, and parsing its scripts takes time.
  LoopLimits loopLimits;
  if (settings.effort == Effort::Thorough)
    loopLimits = findLoopLimits(*settings.schedule, *function.getContext());
  // The rest is for the search for other data, and for reporting.
  constexpr double shareOfTime = 0.7;
  std::optional<Failure> firstFailure;
  for (Lengths each : lengths) {
    // Sizes that hang on the vector length need data of their own at each.
    if (llvm::any_of(llvm::seq(reference.dataSets.size()), [&](size_t index) {
          return reference.getExpected(index, each.svl);
        }))
      continue;
    llvm::Expected<std::vector<DataSet>> candidates = chooseDataSets(
        function, settings.inputs,
        {.vscale = each.svl / 128, .maxSeconds = seconds * shareOfTime},
        loopLimits);
    if (!candidates) {
      firstFailure = Failure::unsupported(toString(candidates.takeError()));
      break;
    }
    bool isOutOfTime = candidates->front().reference.cause == "too-long";
    std::optional<Failure> failure =
        reference.settle(std::move(*candidates), each.svl, standIn);
    if (!firstFailure)
      firstFailure = failure;
    if (isOutOfTime || (!failure && settings.effort == Effort::Quick))
      break;
  }
  if (reference.dataSets.empty())
    return *firstFailure;
  return reference;
}

const Expectation *Reference::getExpected(size_t index, unsigned bits) {
  auto [found, isNew] =
      expected.try_emplace({index, isScalable ? bits : chosenBits[index]});
  if (isNew) {
    const DataSet &dataSet = dataSets[index];
    if (Result<Expectation> expectation = expect(
            dataSet, interpret(function, dataSet.arguments, {bits / 128})))
      found->second = std::move(*expectation);
  }
  return found->second ? &*found->second : nullptr;
}

bool Reference::observesAnything() {
  return function.getNumResults() > 0 ||
         llvm::any_of(llvm::seq(dataSets.size()), [&](size_t index) {
           return hasSomethingToCompare(function, getFirstExpected(index));
         });
}

bool Reference::canJudge(func::FuncOp transformed) const {
  return !findUninterpretable(transformed) &&
         std::ranges::includes(placeholders,
                               findPlaceholders(transformed->getParentOp()));
}

uint64_t Reference::getStepBudget() const {
  // Masked tiles do far more steps than the elements that they cover.
  constexpr uint64_t growth = 200;
  constexpr uint64_t slack = 100'000'000;
  return std::min(limits::interpreterSteps, mostSteps * growth + slack);
}

std::optional<Discrepancy> Reference::check(const Expectation &expectation,
                                            Outputs outputs) const {
  FunctionType signature = func::FuncOp(function).getFunctionType();
  if (std::optional<Discrepancy> found =
          compareEvents(expectation, outputs.transcript.events))
    return found;
  return compare(expectation, selectOutputs(signature, std::move(outputs)),
                 getOutputNames(signature));
}
