// Chooses the arguments that a case leaves open.

#ifndef TILEFUZZ_ORACLE_INPUTS_DATASETS_H
#define TILEFUZZ_ORACLE_INPUTS_DATASETS_H

#include "oracle/case/Case.h"
#include "oracle/interpreter/Interpreter.h"

#include "llvm/Support/Error.h"

namespace tilefuzz {

struct DataSet {
  /// For people: "given", "mixed signs", "all negative", "top bits set".
  std::string name;
  /// Every shape and value, so that a case with these inputs has this data set
  /// and no other.
  Inputs inputs;
  Arguments arguments;
  /// The untransformed program's run on `arguments`.
  Interpretation reference;
  /// One of the many sets of edge values or long sizes. It need not run at
  /// every vector length.
  bool isProbe = false;
};

/// Says why `inputs` do not fit `function`: no such argument, a shape that
/// contradicts its type, a value that its element type cannot hold.
llvm::Error validateInputs(mlir::func::FuncOp function, const Inputs &inputs);

/// What a schedule asks of dynamic sizes.
struct LoopLimits {
  /// Each list bounds the loops of the structured ops that have as many loops
  /// as it has sizes.
  std::vector<std::vector<int64_t>> bounds;
  /// Some sizes should span several tiles of this length. Zero if nothing is
  /// tiled.
  int64_t longestTile = 0;
};

/// What `schedule` takes for granted: a script that vectorizes with
/// `vector_sizes` and does not tile first is right only for sizes within those.
LoopLimits findLoopLimits(const Schedule &schedule, mlir::MLIRContext &context);

/// The data sets to run `function` on, the same ones every time. There is just
/// one if `given` settles every argument. Sets on which the reference finishes
/// are the only ones returned, unless there is none: then the one set returned
/// says why not. The error names an argument or a result that cannot be passed,
/// or the limit that it exceeds.
llvm::Expected<std::vector<DataSet>>
chooseDataSets(mlir::func::FuncOp function, const Inputs &given,
               const InterpreterOptions &options,
               const LoopLimits &loopLimits = {});

/// Only the set that the others would be variations of, which is far quicker.
llvm::Expected<DataSet> chooseFirstDataSet(mlir::func::FuncOp function,
                                           const Inputs &given,
                                           const InterpreterOptions &options);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_INPUTS_DATASETS_H
