// Pass pipelines as text. The passes may be ones that only the user's own
// mlir-opt knows, so splitting a pipeline does not look them up.

#ifndef TILEFUZZ_ORACLE_CASE_PIPELINES_H
#define TILEFUZZ_ORACLE_CASE_PIPELINES_H

#include "oracle/case/Case.h"

#include "llvm/Support/Error.h"

namespace tilefuzz {

/// Splits `text` at the commas outside brackets and quotes.
llvm::Expected<llvm::SmallVector<llvm::StringRef>>
splitAtCommas(llvm::StringRef text);

/// One step for each pass of `pipeline`, each still nested as it was. The
/// `builtin.module(...)` around it all may be left out.
llvm::Expected<Schedule> parsePipeline(llvm::StringRef pipeline);

/// `schedule` with one pass to a step.
llvm::Expected<Schedule> splitSteps(const Schedule &schedule);

/// The flag name of a step's one pass, or "transform-interpreter" for a script.
llvm::StringRef getStepName(const Step &step);

/// The text between the braces of a step's one pass.
llvm::StringRef getStepOptions(const Step &step);

/// Whether the step is a pass that this project adds to MLIR.
bool isOwnPass(const Step &step);

/// The passes of `step`, if it is one of LLVM's pipelines for tests. Those
/// count on the nesting that only a flag of mlir-opt gets, and abort without
/// it.
std::optional<Step> expandTestPipeline(const Step &step);

/// Nests the one pass of `step` in the op that it runs on, if it is not nested
/// and cannot run on a module. Fails if the pass or an option is unknown.
llvm::Expected<Step> nestPass(const Step &step, mlir::MLIRContext &context);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_CASE_PIPELINES_H
