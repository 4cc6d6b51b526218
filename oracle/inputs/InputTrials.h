// Runs a function on one choice of its open arguments after another.

#ifndef TILEFUZZ_ORACLE_INPUTS_INPUTTRIALS_H
#define TILEFUZZ_ORACLE_INPUTS_INPUTTRIALS_H

#include "oracle/inputs/DataSets.h"
#include "oracle/inputs/Problem.h"
#include "oracle/inputs/Values.h"

namespace tilefuzz {

/// All that decides a data set.
struct DataRecipe {
  /// Of the problem's variables.
  std::vector<int64_t> solution;
  Fill fill;
  /// The arguments that have a fill of their own, such as a gather's indices.
  std::map<unsigned, Fill> ownFills;
  unsigned seed = 0;
};

struct Trial {
  DataRecipe recipe;
  DataSet set;
  /// The shares of the outputs that are undefined; that are infinite, NaN or
  /// unspecified; and that are such or else too free to show a small fault. All
  /// are 1 if the run did not finish.
  double undefinedShare = 1;
  double nonFiniteShare = 1;
  double blurredShare = 1;

  /// Sets the shares.
  void measure();

  bool hasFinished() const {
    return set.reference.status == Interpretation::Status::Finished;
  }
  bool isDefined() const { return undefinedShare == 0; }
  bool isFinite() const { return nonFiniteShare == 0; }
  bool isExact() const {
    return blurredShare == 0 && !set.reference.hasRounded;
  }
  bool isMoreDefinedThan(const Trial &other) const {
    return hasFinished() &&
           (!other.hasFinished() || undefinedShare < other.undefinedShare);
  }
};

/// The data set for `inputs`, which settle every shape and value.
llvm::Expected<DataSet> runOnInputs(mlir::func::FuncOp function, Inputs inputs,
                                    const InterpreterOptions &options);

class InputTrials {
public:
  InputTrials(mlir::func::FuncOp function, const Inputs &given,
              const sizing::Problem &problem, InterpreterOptions options);

  /// The arguments whose values come from a fill.
  llvm::ArrayRef<unsigned> getFilledArguments() const { return filled; }
  Inputs makeInputs(const DataRecipe &recipe) const;

  /// The first run, which may take all the steps that the options allow.
  llvm::Expected<Trial> runFirst(const DataRecipe &recipe);
  /// A run that cannot be made, or is too long, counts as one that did not
  /// finish.
  Trial run(const DataRecipe &recipe);

  /// Whether runs so far leave room for those that only seek better data.
  bool canSearch() const;
  /// Whether they leave room for another data set.
  bool canAddSet() const;
  uint64_t getSpentSteps() const { return spentSteps; }

private:
  llvm::Expected<Trial> tryToRun(const DataRecipe &recipe);

  mutable mlir::func::FuncOp function;
  const Inputs &given;
  const sizing::Problem &problem;
  InterpreterOptions options;
  std::vector<unsigned> filled;
  uint64_t spentSteps = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_INPUTS_INPUTTRIALS_H
