// Steps that share their code, and so their defects.

#ifndef TILEFUZZ_FUZZ_IDENTITY_FAMILIES_H
#define TILEFUZZ_FUZZ_IDENTITY_FAMILIES_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace tilefuzz {

/// The name of the family that `step` is in, such as "tiling".
std::optional<llvm::StringRef> findFamily(llvm::StringRef step);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_FAMILIES_H
