#include "fuzz/export/Calls.h"

#include "oracle/inputs/InputTrials.h"
#include "oracle/judge/ProgramFacts.h"

using namespace llvm;
using namespace tilefuzz;

std::vector<Lengths> tilefuzz::getCandidateLengths(const Case &theCase,
                                                   const Judgement &judgement,
                                                   const TestPlan &plan) {
  std::vector<Lengths> lengths = judgement.symptom.lengths;
  if (lengths.empty())
    lengths = theCase.machine.lengths;
  if (lengths.empty() || !plan.isScalable)
    lengths.resize(1);
  return lengths;
}

/// Whether a test's `main` can make such a value, and print it.
static bool isPlainType(mlir::Type type) {
  std::optional<ElementType> element = getElementType(type);
  auto shaped = dyn_cast<mlir::ShapedType>(type);
  auto vector = dyn_cast<mlir::VectorType>(type);
  return element && isNative(*element) && !(vector && vector.isScalable()) &&
         (!shaped ||
          (shaped.hasRank() && shaped.getElementType().isIntOrIndexOrFloat()));
}

std::vector<CheckedCall> tilefuzz::prepareCalls(const Case &theCase,
                                                const Judgement &judgement,
                                                Lengths lengths,
                                                Oracle &oracle) {
  auto function =
      theCase.program.get().lookupSymbol<mlir::func::FuncOp>(theCase.entry);
  if (!llvm::all_of(concat<const mlir::Type>(function.getArgumentTypes(),
                                             function.getResultTypes()),
                    isPlainType) ||
      !findPlaceholders(*theCase.program).empty())
    return {};
  InterpreterOptions options{lengths.svl / 128};
  std::vector<Inputs> allInputs{judgement.symptom.inputs};
  if (!isFinding(judgement.verdict)) {
    allInputs.clear();
    LoopLimits limits =
        findLoopLimits(*theCase.schedule, *function.getContext());
    if (auto sets = expectedToOptional(
            chooseDataSets(function, theCase.inputs, options, limits)))
      for (DataSet &set : *sets)
        // There can be hundreds of probes, and a test should stay short.
        if (!set.isProbe)
          allInputs.push_back(std::move(set.inputs));
  }
  Case probe = theCase.clone();
  probe.schedule.emplace();
  probe.machine.lengths = {lengths};
  JudgeOptions wantsExpected = JudgeOptions::quick();
  wantsExpected.wantsExpected = true;

  std::vector<CheckedCall> calls;
  for (Inputs &inputs : allInputs) {
    probe.inputs = std::move(inputs);
    std::optional<Expectation> expected =
        oracle.judge(probe, wantsExpected).expected;
    if (!expected)
      continue;
    // Only tilefuzz itself compares what is printed.
    if (!expected->transcript.events.empty())
      return {};
    if (std::optional<DataSet> set = expectedToOptional(
            runOnInputs(function, expected->inputs, options)))
      calls.push_back({std::move(set->arguments), std::move(*expected)});
  }
  return calls;
}
