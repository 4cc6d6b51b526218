// Names the AArch64 instruction that a kernel trapped on.

#ifndef TILEFUZZ_ORACLE_RUNNER_ILLEGALINSTRUCTION_H
#define TILEFUZZ_ORACLE_RUNNER_ILLEGALINSTRUCTION_H

#include "oracle/data/Verdict.h"

namespace tilefuzz {

/// Starts the cause for an Advanced SIMD instruction, which is illegal only in
/// streaming mode. No IR asks for one by name, so it was the backend's choice.
constexpr llvm::StringLiteral streamingViolationCause =
    "illegal-when-streaming";

Failure describeIllegalInstruction(uint32_t word);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_ILLEGALINSTRUCTION_H
