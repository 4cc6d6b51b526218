#include "fuzz/reduce/Search.h"

#include "fuzz/reduce/Candidate.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "oracle/case/Pipelines.h"
#include "oracle/compiler/Overrides.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace tilefuzz;

static std::optional<Case> readBack(StringRef text, MLIRContext &context) {
  return llvm::expectedToOptional(parseCase(text, context, "reduced"));
}

/// Fills in what the oracle chose, so that later trials run one data set.
static void settleInputs(Case &theCase, const Inputs &chosen) {
  auto function = theCase.program->lookupSymbol<func::FuncOp>(theCase.entry);
  for (const auto &[number, choice] : chosen) {
    Input &input = theCase.inputs[number];
    if (input.values.empty())
      input.values = choice.values;
    if (!hasDynamicShape(function.getArgumentTypes()[number]))
      input.shape.reset();
    else if (!input.shape)
      input.shape = choice.shape;
  }
}

Search::Search(const Case &failing, const Judgement &finding,
               const Judge &judge, JudgeOptions judgeOptions,
               const ReduceOptions &options)
    : judge(judge), judgeOptions(std::move(judgeOptions)), options(options) {
  Case start = failing.clone();
  start.origin.token.clear();
  completeCase(start);
  if (auto steps = llvm::expectedToOptional(splitSteps(*start.schedule)))
    start.schedule = std::move(steps);
  std::optional<Case> saved =
      readBack(printCase(start), *start.program->getContext());
  adopt(std::move(saved ? *saved : start), finding);
}

void Search::adopt(Case theCase, Judgement itsJudgement) {
  best = std::move(theCase);
  judgement = std::move(itsJudgement);
  settleInputs(best, judgement.symptom.inputs);
  size = Size::of(best);
  traits = getTraits(best, judgement);
}

bool Search::isStopped() {
  stopped = stopped || (options.shouldStop && options.shouldStop());
  return stopped;
}

bool Search::failsTheSameWay(const Judgement &other) const {
  return !other.flaky && other.getBucket() == judgement.getBucket();
}

static bool verifies(ModuleOp program) {
  ErrorCollector ignored(*program.getContext());
  // The verifier lets a step of 0 pass, although the op's manual does not.
  auto findBadStep = [](LoopLikeOpInterface loop) {
    auto steps = loop.getLoopSteps();
    return steps && llvm::any_of(*steps, isZeroInteger)
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  return succeeded(verify(program)) &&
         !program.walk(findBadStep).wasInterrupted();
}

bool Search::attempt(const Case &candidate) {
  if (isStopped() || !verifies(*candidate.program))
    return false;
  std::string text = printCase(candidate);
  if (!seen.insert(llvm::xxh3_64bits(text)).second)
    return false;
  // What is judged is what a user will read from the file.
  std::optional<Case> saved = readBack(text, *best.program->getContext());
  // A new trait could bring another defect of the same step with it.
  if (!saved || Size::of(*saved) >= size ||
      !std::ranges::includes(traits, getTraits(*saved, judgement)))
    return false;
  bool losesPoint = countLostPoints(*saved) > countLostPoints(best);
  if (losesPoint && keepsPoint)
    return false;
  ++trials;
  Judgement outcome = judge(*saved, judgeOptions);
  // A compiled reference cannot tell that an edit has left the program
  // undefined.
  bool losesReference = outcome.coverage.hasCompiledReference &&
                        !judgement.coverage.hasCompiledReference &&
                        outcome.symptom.stage != Stage::Passes &&
                        outcome.symptom.stage != Stage::Backend;
  if (losesReference || !failsTheSameWay(outcome) ||
      (options.accepts && !options.accepts(*saved, outcome)))
    return false;
  if (losesPoint && !lastWithPoint)
    lastWithPoint = {best.clone(), judgement};
  adopt(std::move(*saved), std::move(outcome));
  if (options.onProgress)
    options.onProgress(best);
  return true;
}

bool Search::confirm() {
  Judgement outcome = judge(best, JudgeOptions());
  if (!failsTheSameWay(outcome))
    return false;
  judgement = std::move(outcome);
  return true;
}
