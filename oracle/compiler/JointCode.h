// llc takes one module, and starting it costs more than a small kernel does. So
// several modules are made into one, and its object is cut apart again.

#ifndef TILEFUZZ_ORACLE_COMPILER_JOINTCODE_H
#define TILEFUZZ_ORACLE_COMPILER_JOINTCODE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <array>
#include <optional>
#include <string>

namespace tilefuzz {

/// With these, each function and each global has a section of its own.
constexpr std::array<llvm::StringLiteral, 2> jointCodeFlags{
    "-function-sections", "-data-sections"};

/// Whether `code` has nothing that holds for a whole module.
bool canJoinCode(llvm::StringRef code);
std::string joinCode(llvm::ArrayRef<llvm::StringRef> modules);
/// The part of `object` that came from one of the modules.
std::optional<std::string> cutOutCode(llvm::StringRef object, size_t index);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_JOINTCODE_H
