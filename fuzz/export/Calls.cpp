#include "fuzz/export/Calls.h"

#include "oracle/inputs/InputTrials.h"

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

std::vector<CheckedCall> tilefuzz::prepareCalls(const Case &theCase,
                                                const Judgement &judgement,
                                                Lengths lengths,
                                                Oracle &oracle) {
  auto function =
      theCase.program.get().lookupSymbol<mlir::func::FuncOp>(theCase.entry);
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
    if (std::optional<DataSet> set = expectedToOptional(
            runOnInputs(function, expected->inputs, options)))
      calls.push_back({std::move(set->arguments), std::move(*expected)});
  }
  return calls;
}
