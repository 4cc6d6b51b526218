#include "oracle/judge/Checks.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace tilefuzz;
using Status = Interpretation::Status;

/// There are many probes, so they take turns at the lengths.
static std::vector<Lengths> getRuns(const CheckOptions &options,
                                    const DataSet &dataSet, size_t index) {
  if (options.lengths.empty())
    return {Lengths{}};
  if (dataSet.isProbe)
    return {options.lengths[index % options.lengths.size()]};
  return options.lengths;
}

static std::optional<Discrepancy>
judgeReturn(Reference &reference, const Expectation &expected, Outputs outputs,
            uint64_t leakedBuffers, const CheckOptions &options) {
  if (std::optional<Discrepancy> found =
          reference.check(expected, std::move(outputs)))
    return found;
  if (options.countsLeaks && leakedBuffers > 0)
    return {
        {{Verdict::MemoryError, "leak",
          llvm::formatv("{0} {1} never freed", leakedBuffers,
                        leakedBuffers == 1 ? "buffer is" : "buffers are")}}};
  return std::nullopt;
}

static Observation observe(Discrepancy discrepancy, Stage stage,
                           const Reference &reference, size_t dataSet) {
  return {std::move(discrepancy.failure),
          {stage,
           reference.getDataSets()[dataSet].inputs,
           {},
           std::move(discrepancy.difference)},
          dataSet};
}

static Verdict getVerdict(Status status) {
  if (status == Status::MemoryError)
    return Verdict::MemoryError;
  return status == Status::Race ? Verdict::Race : Verdict::RuntimeCrash;
}

InterpreterCheck tilefuzz::checkByInterpreting(func::FuncOp transformed,
                                               Reference &reference,
                                               const CheckOptions &options) {
  using Outcome = InterpreterCheck::Outcome;
  if (!reference.canJudge(transformed))
    return {Outcome::Unsupported};
  for (auto [index, dataSet] : llvm::enumerate(reference.getDataSets())) {
    for (Lengths lengths : getRuns(options, dataSet, index)) {
      const Expectation *expected = reference.getExpected(index, lengths.svl);
      if (!expected)
        continue;
      Interpretation run = interpret(transformed, dataSet.arguments,
                                     {.vscale = lengths.svl / 128,
                                      .maxSteps = reference.getStepBudget(),
                                      .isStrict = options.isStrict,
                                      .tracksFreedom = false,
                                      .warp = reference.getWarp(),
                                      .excusesIdleSteps = true});
      if (run.status == Status::Unsupported)
        return {Outcome::Unsupported};
      if (run.status == Status::OverLimit)
        return {Outcome::Endless};
      std::optional<Discrepancy> found =
          run.status == Status::Finished
              ? judgeReturn(reference, *expected, std::move(run.outputs),
                            run.leakedBuffers, options)
              : Discrepancy{{getVerdict(run.status), run.cause, run.message}};
      if (!found)
        continue;
      Observation observation =
          observe(std::move(*found), Stage::Interpreter, reference, index);
      if (!options.lengths.empty())
        observation.symptom.lengths = {lengths};
      return {Outcome::Failed, std::move(observation)};
    }
  }
  return {};
}

static std::optional<Discrepancy>
runOnce(Guest &guest, Reference &reference, const DataSet &dataSet,
        const Expectation &expected, Lengths lengths, const RunOptions &options,
        Coverage &coverage) {
  Call call = options.call;
  call.arguments = dataSet.arguments;
  call.lengths = lengths;
  call.vscale = (options.streaming ? lengths.svl : lengths.vl) / 128;
  Result<Execution> execution = guest.run(call, options.seconds);
  if (!options.lengths.empty())
    coverage.lengths.insert(lengths);
  if (!execution)
    return Discrepancy{execution.failure()};
  Executed executed = guest.getExecuted(*execution);
  if (executed.outerProduct)
    coverage.fired.insert(outerProductFeature.str());
  for (const std::string &form : executed.sme2)
    coverage.instructions.insert(form + sme2Suffix.str());
  return judgeReturn(reference, expected, std::move(execution->outputs),
                     execution->leakedBuffers, options);
}

std::optional<Observation> tilefuzz::checkByRunning(Guest &guest,
                                                    Reference &reference,
                                                    const RunOptions &options,
                                                    Coverage &coverage) {
  bool compared = false;
  for (auto [index, dataSet] : llvm::enumerate(reference.getDataSets())) {
    std::optional<Observation> first;
    auto runAt = [&](ArrayRef<Lengths> runs) {
      for (Lengths lengths : runs) {
        const Expectation *expected = reference.getExpected(
            index, options.streaming ? lengths.svl : lengths.vl);
        if (!expected)
          continue;
        compared = true;
        std::optional<Discrepancy> found = runOnce(
            guest, reference, dataSet, *expected, lengths, options, coverage);
        if (!found)
          continue;
        Verdict verdict = found->failure.verdict;
        if (!first)
          first =
              observe(std::move(*found), Stage::Execution, reference, index);
        if (!options.lengths.empty())
          first->symptom.lengths.push_back(lengths);
        // Waiting out a hang at each length would say little more.
        if (verdict == Verdict::Timeout || !isFinding(verdict))
          return false;
      }
      return true;
    };
    // A probe that fails goes on to every length, like any other data set.
    if (runAt(getRuns(options, dataSet, index)) && first && dataSet.isProbe &&
        options.lengths.size() > 1) {
      Observation atOne = *std::exchange(first, std::nullopt);
      runAt(options.lengths);
      first = first.value_or(atOne);
    }
    if (first)
      return first;
  }
  if (!compared)
    return Observation{
        {Verdict::InvalidCase, "",
         "the untransformed program is undefined at each length"}};
  return std::nullopt;
}
