// The CPU that SME code is generated for, and that QEMU emulates.

#ifndef TILEFUZZ_ORACLE_COMPILER_CPU_H
#define TILEFUZZ_ORACLE_COMPILER_CPU_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace tilefuzz {

constexpr llvm::StringLiteral smeTriple = "aarch64-unknown-linux-gnu";
/// Without FEAT_SME_FA64, an instruction that streaming mode forbids traps.
constexpr llvm::StringLiteral emulatedCpu = "max,sme_fa64=off";

/// As `llc -mattr` takes them. An outer product that does not widen its 16-bit
/// floats implies SME2, which old emulators lack, so only code that
/// `accumulatesIn` "f16" or "bf16" is given that feature.
inline std::string
getSmeFeatures(llvm::function_ref<bool(llvm::StringRef type)> accumulatesIn) {
  return std::string("+sve,+sme,+sme-f64f64,+sme-i16i64") +
         (accumulatesIn("f16") ? ",+sme-f16f16" : "") +
         (accumulatesIn("bf16") ? ",+sme-b16b16" : "");
}

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_CPU_H
