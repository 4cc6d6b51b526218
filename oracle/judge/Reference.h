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
  /// Runs the program through the plain lowering: on the host, or in the
  /// emulator if it is given a vector length.
  using StandIn = llvm::function_ref<Result<Outputs>(
      const Arguments &, std::optional<unsigned> bits)>;

  /// `function` and `settings` must outlive the reference. `standIn` serves for
  /// a program that the interpreter cannot run. It takes about `seconds` of CPU
  /// time at most to give up on a program that does not end.
  static Result<Reference> build(mlir::func::FuncOp function,
                                 const CaseSettings &settings, double seconds,
                                 StandIn standIn);

  llvm::ArrayRef<DataSet> getDataSets() const { return dataSets; }
  /// Null if the program is undefined at that length.
  const Expectation *getExpected(size_t dataSet, unsigned bits);
  /// At the length that the data set was chosen for.
  const Expectation &getFirstExpected(size_t dataSet) {
    return *getExpected(dataSet, chosenBits[dataSet]);
  }
  /// The plain lowering stood in for the interpreter.
  bool isCompiled() const { return compiled; }
  /// A pass may leave no sign of it in the transformed program.
  Warp getWarp() const { return warp; }
  bool dependsOnLength() const { return isScalable; }
  /// Whether it has a result, or writes or prints a value to compare.
  bool observesAnything();
  /// Whether the interpreter can run `transformed` and tell if it is right. A
  /// placeholder that a pass has made stands for something, but who knows what.
  bool canJudge(mlir::func::FuncOp transformed) const;
  const std::set<std::string> &getPlaceholders() const { return placeholders; }
  /// The program leaks nothing, as far as the interpreter saw.
  bool freesEverything() const { return !leaks; }
  /// Interpreting the program takes long enough to be felt.
  bool isLarge() const { return mostSteps > 5'000'000; }
  /// Of its longest run.
  uint64_t getSteps() const { return mostSteps; }
  /// A bound on the steps of a transformed program that still terminates.
  uint64_t getStepBudget() const;

  /// Compares `outputs` with those expected.
  std::optional<Discrepancy> check(const Expectation &expected,
                                   Outputs outputs) const;

private:
  Reference(mlir::func::FuncOp function, const CaseSettings &settings);

  Result<Expectation> expect(const DataSet &dataSet, Interpretation run);
  std::optional<Failure> settle(std::vector<DataSet> candidates, unsigned bits,
                                StandIn standIn);

  mlir::func::FuncOp function;
  const CaseSettings *settings;
  bool isScalable;
  std::set<std::string> placeholders;
  Warp warp;
  bool leaks = false;
  bool compiled = false;
  uint64_t mostSteps = 0;
  std::vector<DataSet> dataSets;
  std::vector<unsigned> chosenBits;
  std::map<std::pair<size_t, unsigned>, std::optional<Expectation>> expected;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_REFERENCE_H
