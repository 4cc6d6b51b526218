// Reads which SME and SVE instructions the backend emitted.

#ifndef TILEFUZZ_FUZZ_GUIDANCE_INSTRUCTIONS_H
#define TILEFUZZ_FUZZ_GUIDANCE_INSTRUCTIONS_H

#include "llvm/ADT/StringRef.h"

#include <set>
#include <string>

namespace tilefuzz {

/// Those in an AArch64 object file, without their numbers, except that of a
/// tile: "fmopa za0.s, p/m, p/m, z.s, z.s".
std::set<std::string> getScalableForms(llvm::StringRef object);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_GUIDANCE_INSTRUCTIONS_H
