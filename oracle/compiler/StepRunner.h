// Runs one step in this process, and verifies what it leaves.

#ifndef TILEFUZZ_ORACLE_COMPILER_STEPRUNNER_H
#define TILEFUZZ_ORACLE_COMPILER_STEPRUNNER_H

#include "oracle/case/Case.h"
#include "oracle/data/Verdict.h"

#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/StringMap.h"

namespace tilefuzz {

/// Changes whenever the IR does.
uint64_t fingerprint(mlir::ModuleOp module);

class StepRunner {
public:
  explicit StepRunner(mlir::MLIRContext &context) : context(context) {}

  /// Says whether `step` changed `module`, or that it was `refused` or left
  /// `invalid-ir`.
  Result<bool> run(const Step &step, mlir::ModuleOp module);

private:
  mlir::LogicalResult runPasses(const Step &step, mlir::ModuleOp module);

  mlir::MLIRContext &context;
  llvm::StringMap<std::unique_ptr<mlir::PassManager>> cache;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_STEPRUNNER_H
