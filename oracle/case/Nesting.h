// Finds text that would overflow the stack of MLIR's recursive parser and
// printer, or keep them busy for ever, without parsing it.

#ifndef TILEFUZZ_ORACLE_CASE_NESTING_H
#define TILEFUZZ_ORACLE_CASE_NESTING_H

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace tilefuzz {

struct Excess {
  /// From 1.
  unsigned line;
  std::string message;
};

/// The first place where `text` goes past a limit.
std::optional<Excess> findExcess(llvm::StringRef text);

/// The same for JSON, whose parser is recursive too.
bool isNestedTooDeeply(llvm::StringRef json);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_CASE_NESTING_H
