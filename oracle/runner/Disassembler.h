// Spells out AArch64 instructions.

#ifndef TILEFUZZ_ORACLE_RUNNER_DISASSEMBLER_H
#define TILEFUZZ_ORACLE_RUNNER_DISASSEMBLER_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <string>
#include <vector>

namespace tilefuzz {

/// "fmopa za0.s, p0/m, p1/m, z0.s, z1.s". Empty if `word` is no instruction, or
/// if LLVM was built without AArch64.
std::string disassemble(uint32_t word);

/// By the top-level groups of the A64 encoding.
inline bool isInSveGroup(uint32_t word) {
  return (word & 0x1e000000) == 0x04000000;
}
inline bool isInSmeGroup(uint32_t word) {
  return (word & 0x9e000000) == 0x80000000;
}

/// The mnemonic of an instruction that came with SME2 or later, and how many
/// vectors it takes at once: "zip.x2". Empty for any other.
const std::string &findSme2Form(uint32_t word);

/// The code of an AArch64 object file.
std::vector<uint32_t> readInstructions(llvm::StringRef object);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_DISASSEMBLER_H
