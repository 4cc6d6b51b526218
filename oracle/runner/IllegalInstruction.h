// Names the AArch64 instruction that a kernel trapped on.

#ifndef TILEFUZZ_ORACLE_RUNNER_ILLEGALINSTRUCTION_H
#define TILEFUZZ_ORACLE_RUNNER_ILLEGALINSTRUCTION_H

#include "oracle/data/Verdict.h"

namespace tilefuzz {

/// Starts the cause for an Advanced SIMD instruction, which is illegal only in
/// streaming mode. No IR asks for one by name, so it was the backend's choice.
constexpr llvm::StringLiteral streamingViolationCause =
    "illegal-when-streaming";

/// Likewise for an SVE instruction, on a target that has those only in
/// streaming mode.
constexpr llvm::StringLiteral sveViolationCause = "illegal-unless-streaming";
/// Starts the cause for a breach of the procedure call standard.
constexpr llvm::StringLiteral brokenAbiCause = "broken-abi";

/// Whether `cause` names an instruction that is illegal in the mode it ran in.
inline bool isModeViolation(llvm::StringRef cause) {
  return cause.starts_with(streamingViolationCause) ||
         cause.starts_with(sveViolationCause);
}

Failure describeIllegalInstruction(uint32_t word);
Failure describeSveOutsideStreamingMode(uint32_t word);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_ILLEGALINSTRUCTION_H
