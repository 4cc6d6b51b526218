#include "fuzz/llvmstyle/Isolate.h"

#include "fuzz/export/TestWriter.h"
#include "oracle/case/Pipelines.h"
#include "oracle/case/Source.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace tilefuzz;

static bool mayBeBlamed(const Step &step, const Blame &blame) {
  if (!step.isScript())
    return getStepName(step) == blame.step;
  // Within a region, a script may leave out the dialect's name.
  StringRef op = blame.step;
  return op.consume_front("transform.") && StringRef(step.text).contains(op);
}

Schedule tilefuzz::getStepsThroughBlame(const JudgedCase &judged,
                                        const TestPlan &plan) {
  Schedule steps = plan.steps;
  size_t kept = steps.size();
  const std::optional<Blame> &blame = judged.judgement.blame;
  for (const std::string &pass :
       plan.getLowerings(judged.theCase.machine.target).exact) {
    steps.push_back(Step::passes(pass));
    if (blame && !blame->lastStep && mayBeBlamed(steps.back(), *blame))
      kept = steps.size();
  }
  steps.resize(kept);
  return steps;
}

OwningOpRef<ModuleOp> tilefuzz::applySteps(const Case &theCase, Schedule steps,
                                           Oracle &oracle) {
  Case changed = theCase.clone();
  changed.schedule = std::move(steps);
  std::string text =
      oracle.applySchedule(changed, 10 * oracle.getOptions().timeout)
          .scheduledIr;
  if (text.empty())
    return nullptr;
  return llvm::expectedToOptional(
             parseModule(text, *theCase.program.get().getContext(), "input"))
      .value_or(nullptr);
}

/// The case that starts from the IR before `steps[first]`, and runs the steps
/// up to `end`, if it has the same finding.
static std::optional<JudgedCase> startAt(const JudgedCase &failing,
                                         ArrayRef<Step> steps, size_t first,
                                         size_t end, Oracle &oracle) {
  Case later{failing.theCase,
             applySteps(failing.theCase, steps.take_front(first), oracle)};
  if (!later.program)
    return std::nullopt;
  later.schedule = steps.slice(first, end - first).vec();
  const Judgement &before = failing.judgement;
  if (!before.symptom.inputs.empty())
    later.inputs = before.symptom.inputs;
  Judgement after = oracle.judge(later);
  if (after.verdict != before.verdict || !after.blame ||
      after.blame->step != before.blame->step ||
      after.blame->pattern != before.blame->pattern)
    return std::nullopt;
  return JudgedCase{std::move(later), std::move(after)};
}

static std::optional<JudgedCase> dropOtherSteps(const JudgedCase &failing,
                                                Oracle &oracle) {
  Schedule steps = getStepsThroughBlame(
      failing, planTest(failing.theCase, oracle, oracle.getOptions().timeout));
  if (steps.size() <= 1 && steps.size() == failing.theCase.schedule->size() &&
      llvm::none_of(steps, needsTilefuzzOpt))
    return std::nullopt;
  const Blame &blame = *failing.judgement.blame;
  for (auto [index, step] : llvm::enumerate(steps))
    if (!blame.lastStep && mayBeBlamed(step, blame))
      if (auto found = startAt(failing, steps, index, index + 1, oracle))
        return found;
  // Our own passes, at least, must have run beforehand.
  size_t first = llvm::find_if(llvm::reverse(steps), needsTilefuzzOpt).base() -
                 steps.begin();
  if (first == 0)
    return std::nullopt;
  return startAt(failing, steps, first, steps.size(), oracle);
}

/// A returned buffer costs a dozen lines of LLVM IR, and one that is an
/// argument too need not be returned.
static std::optional<JudgedCase> dropResults(const JudgedCase &failing,
                                             Oracle &oracle) {
  TestPlan plan =
      planTest(failing.theCase, oracle, oracle.getOptions().timeout);
  const std::vector<std::string> &lowering = plan.host.exact;
  auto last = llvm::find_if(lowering, [](StringRef pass) {
    return pass.starts_with("one-shot-bufferize");
  });
  if (last == lowering.end())
    return std::nullopt;
  Schedule steps = plan.steps;
  for (const std::string &pass : llvm::make_range(lowering.begin(), last + 1))
    steps.push_back(Step::passes(pass));
  JudgedCase changed{
      {failing.theCase, applySteps(failing.theCase, steps, oracle)},
      failing.judgement};
  if (!changed.theCase.program)
    return std::nullopt;
  auto function = changed.theCase.program->lookupSymbol<func::FuncOp>(
      failing.theCase.entry);
  if (!function || !function.getBody().hasOneBlock())
    return std::nullopt;
  Operation *exit = function.front().getTerminator();
  llvm::BitVector dropped;
  for (Value result : exit->getOperands())
    dropped.push_back(isa<BlockArgument>(result) &&
                      isa<MemRefType>(result.getType()));
  exit->eraseOperands(dropped);
  if (failed(function.eraseResults(dropped)))
    return std::nullopt;
  return startAt(changed, {}, 0, 0, oracle);
}

static JudgedCase shrink(const JudgedCase &failing, Triage &triage) {
  Case examined = failing.theCase.clone();
  Diagnosis diagnosis = triage.examine(examined);
  // Another defect that this one hides is not what the test is for.
  if (diagnosis.hiddenBy || !isFinding(diagnosis.judgement.verdict))
    return {failing.theCase.clone(), failing.judgement};
  Reduction reduction =
      triage.reduceWithin(failing.theCase, diagnosis, defaultReduceSeconds);
  return {std::move(reduction.smallest), std::move(reduction.judgement)};
}

JudgedCase tilefuzz::isolate(JudgedCase failing, Triage &triage) {
  if (failing.judgement.flaky || !failing.judgement.blame)
    return failing;
  JudgedCase small = shrink(failing, triage);
  std::optional<JudgedCase> alone;
  if (small.judgement.blame && small.judgement.blame->isInLlvm())
    alone = dropResults(small, triage.getOracle());
  if (!alone && small.judgement.blame)
    alone = dropOtherSteps(small, triage.getOracle());
  return alone ? shrink(*alone, triage) : std::move(small);
}
