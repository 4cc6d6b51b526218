// Transform scripts as LLVM's tests have them: in the program's own file, and
// without the tags and wrappers that generated ones need.

#ifndef TILEFUZZ_FUZZ_LLVMSTYLE_SCRIPTS_H
#define TILEFUZZ_FUZZ_LLVMSTYLE_SCRIPTS_H

#include "fuzz/llvmstyle/Isolate.h"

namespace tilefuzz {

/// Makes each simplification that leaves the verdict as it is.
void tidyScripts(JudgedCase &judged, Oracle &oracle);

/// Moves the scripts of `steps` to the end of `program`, and puts a run of the
/// transform interpreter in the place of each.
mlir::LogicalResult embedScripts(mlir::ModuleOp program, Schedule &steps);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LLVMSTYLE_SCRIPTS_H
