// The names in a case file, which its printer and its parser share.

#ifndef TILEFUZZ_ORACLE_CASE_CASEKEYS_H
#define TILEFUZZ_ORACLE_CASE_CASEKEYS_H

#include "oracle/case/Case.h"

namespace tilefuzz {

constexpr int64_t caseFormatVersion = 1;

/// The effort of a stored case that names none.
inline Effort getImpliedEffort(const Origin &origin) {
  return origin.token.empty() ? Effort::Thorough : Effort::Quick;
}

namespace keys {

/// Of the module's attributes.
constexpr llvm::StringLiteral prefix = "tilefuzz.";
constexpr llvm::StringLiteral version = "version";
constexpr llvm::StringLiteral entry = "entry";
constexpr llvm::StringLiteral schedule = "schedule";
constexpr llvm::StringLiteral inputs = "inputs";
constexpr llvm::StringLiteral target = "target";
constexpr llvm::StringLiteral lengths = "lengths";
constexpr llvm::StringLiteral optLevel = "opt_level";
constexpr llvm::StringLiteral backendFlags = "backend_flags";
constexpr llvm::StringLiteral cpu = "cpu";
constexpr llvm::StringLiteral features = "features";
constexpr llvm::StringLiteral llvmPasses = "llvm_passes";
constexpr llvm::StringLiteral rtol = "rtol";
constexpr llvm::StringLiteral atol = "atol";
constexpr llvm::StringLiteral effort = "effort";
constexpr llvm::StringLiteral token = "token";
constexpr llvm::StringLiteral workarounds = "workarounds";
constexpr llvm::StringLiteral madeWith = "made_with";

/// Within a step, an input and a pair of lengths.
constexpr llvm::StringLiteral script = "script";
constexpr llvm::StringLiteral argument = "argument";
constexpr llvm::StringLiteral shape = "shape";
constexpr llvm::StringLiteral values = "values";
constexpr llvm::StringLiteral svl = "svl";
constexpr llvm::StringLiteral vl = "vl";

} // namespace keys
} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_CASE_CASEKEYS_H
