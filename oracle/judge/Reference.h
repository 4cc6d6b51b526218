// What the untransformed program computes, on each data set and, if that
// matters, at each vector length.

#ifndef TILEFUZZ_ORACLE_JUDGE_REFERENCE_H
#define TILEFUZZ_ORACLE_JUDGE_REFERENCE_H

#include "oracle/inputs/DataSets.h"
#include "oracle/judge/Compare.h"
#include "oracle/judge/ProgramFacts.h"

namespace tilefuzz {

class Reference {
public:
  /// Runs the program through the plain lowering, on the host.
  using StandIn = llvm::function_ref<Result<Outputs>(const Arguments &)>;

  /// `function` and `settings` must outlive the reference. `standIn` serves for
  /// a program that the interpreter cannot run. It takes about `seconds` of CPU
  /// time at most to give up on a program that does not end.
  static Result<Reference> build(mlir::func::FuncOp function,
                                 const CaseSettings &settings, double seconds,
                                 StandIn standIn);

  llvm::ArrayRef<DataSet> getDataSets() const { return dataSets; }
  /// Null if the program is undefined at that length.
  const Expectation *getExpected(size_t dataSet, unsigned bits);
  /// At the first length at which the program is defined.
  const Expectation &getFirstExpected(size_t dataSet) {
    return *getExpected(dataSet, firstBits);
  }
  /// The plain lowering stood in for the interpreter.
  bool isCompiled() const { return compiled; }
  /// The program leaks nothing, as far as the interpreter saw.
  bool freesEverything() const { return !leaks; }
  /// Interpreting the program takes long enough to be felt.
  bool isLarge() const { return mostSteps > 5'000'000; }
  /// A bound on the steps of a transformed program that still terminates.
  uint64_t getStepBudget() const;

  /// Compares `outputs` with those expected.
  std::optional<Discrepancy> check(const Expectation &expected,
                                   Outputs outputs) const;

private:
  Reference(mlir::func::FuncOp function, const CaseSettings &settings);

  Result<Expectation> expect(const DataSet &dataSet, Interpretation run);
  std::optional<Failure> settle(std::vector<DataSet> candidates,
                                StandIn standIn);

  mlir::func::FuncOp function;
  const CaseSettings *settings;
  bool isScalable;
  unsigned firstBits = 128;
  bool leaks = false;
  bool compiled = false;
  uint64_t mostSteps = 0;
  std::vector<DataSet> dataSets;
  std::map<std::pair<size_t, unsigned>, std::optional<Expectation>> expected;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_REFERENCE_H
