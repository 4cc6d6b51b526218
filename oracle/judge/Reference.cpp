#include "oracle/judge/Reference.h"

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
          ProgramFacts::of(function->getParentOfType<ModuleOp>()).isScalable) {}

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
  Expectation expectation{dataSet.inputs,
                          selectOutputs(signature, std::move(run.outputs))};
  for (auto [index, output] : llvm::enumerate(expectation.outputs)) {
    auto undefined = llvm::find(output.undefined, true);
    if (undefined != output.undefined.end())
      return invalidCase(
          getOutputNames(signature)[index] + " is uninitialised or poison at " +
          formatIndex(output.shape, undefined - output.undefined.begin()));
  }
  chooseTolerance(expectation,
                  compiled ? findCoarsestType(function) : std::nullopt,
                  *settings);
  leaks |= run.leakedBuffers > 0;
  mostSteps = std::max(mostSteps, run.steps);
  return expectation;
}

/// Keeps the candidates on which the program is defined. Fails if none is left.
std::optional<Failure> Reference::settle(std::vector<DataSet> candidates,
                                         StandIn standIn) {
  std::optional<Failure> firstFailure;
  for (DataSet &candidate : candidates) {
    Interpretation run = std::move(candidate.reference);
    if (run.status == Status::Unsupported && !isScalable) {
      if (Result<Outputs> outputs = standIn(candidate.arguments)) {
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
    expected[{dataSets.size(), firstBits}] = std::move(*expectation);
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
    reference.firstBits = each.svl;
    llvm::Expected<std::vector<DataSet>> candidates = chooseDataSets(
        function, settings.inputs,
        {.vscale = each.svl / 128, .maxSeconds = seconds * shareOfTime},
        loopLimits);
    if (!candidates)
      return Failure::unsupported(toString(candidates.takeError()));
    bool isOutOfTime = candidates->front().reference.cause == "too-long";
    std::optional<Failure> failure =
        reference.settle(std::move(*candidates), standIn);
    if (!failure)
      return reference;
    firstFailure = firstFailure.value_or(*failure);
    if (isOutOfTime)
      break;
  }
  return *firstFailure;
}

const Expectation *Reference::getExpected(size_t index, unsigned bits) {
  auto [found, isNew] =
      expected.try_emplace({index, isScalable ? bits : firstBits});
  if (isNew) {
    const DataSet &dataSet = dataSets[index];
    if (Result<Expectation> expectation = expect(
            dataSet, interpret(function, dataSet.arguments, {bits / 128})))
      found->second = std::move(*expectation);
  }
  return found->second ? &*found->second : nullptr;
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
  return compare(expectation, selectOutputs(signature, std::move(outputs)),
                 getOutputNames(signature));
}
