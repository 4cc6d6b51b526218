// Describes a compiler's crash in words that hold from one run to the next.

#ifndef TILEFUZZ_ORACLE_COMPILER_CRASH_H
#define TILEFUZZ_ORACLE_COMPILER_CRASH_H

#include "oracle/data/Verdict.h"
#include "oracle/support/Child.h"

namespace tilefuzz {

/// The innermost functions that say something about the crash, without their
/// arguments, from return addresses that are valid in this process.
std::vector<std::string> getTopFrames(llvm::ArrayRef<void *> addresses);
/// The same, from the stack dump that an LLVM tool or a sanitizer prints.
std::vector<std::string> getTopFramesOfDump(llvm::StringRef dump);

/// The end of a message: "; in INNER < OUTER", or nothing.
std::string describeFrames(llvm::ArrayRef<std::string> frames);

/// Some sanitizers let the program go on, and exit with 0.
bool hasSanitizerReport(llvm::StringRef errors);
/// Whether a program that failed did so on a sanitizer, an assertion or a fatal
/// error, whatever exit status it or its wrapper gave.
bool hasCrashReport(llvm::StringRef errors);

/// One stray read may fault, or give a size that cannot be allocated. Which it
/// does depends on the addresses of that run, so these crashes share a cause.
constexpr llvm::StringLiteral memoryFaultCause = "memory-fault";

/// Whether the cause is a complaint of LLVM's machine verifier.
bool isBadMachineCode(llvm::StringRef cause);

/// The `compiler-crash` of `who`, which printed `errors` and ended so.
Failure describeCrash(llvm::StringRef who, Ending ending,
                      llvm::StringRef errors);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_CRASH_H
