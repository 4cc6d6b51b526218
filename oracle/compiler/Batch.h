// One process for the calls of several cases.

#ifndef TILEFUZZ_ORACLE_COMPILER_BATCH_H
#define TILEFUZZ_ORACLE_COMPILER_BATCH_H

#include "oracle/compiler/ToolCall.h"

namespace tilefuzz {

/// Runs calls that may share a process. One that gets no run may have crashed
/// or hung, and has to be run alone.
std::vector<std::optional<ToolRun>> runTogether(llvm::ArrayRef<ToolCall> calls);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_BATCH_H
