// Spells out AArch64 instructions.

#ifndef TILEFUZZ_ORACLE_RUNNER_DISASSEMBLER_H
#define TILEFUZZ_ORACLE_RUNNER_DISASSEMBLER_H

#include <cstdint>
#include <string>

namespace tilefuzz {

/// "fmopa za0.s, p0/m, p1/m, z0.s, z1.s". Empty if `word` is no instruction, or
/// if LLVM was built without AArch64.
std::string disassemble(uint32_t word);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_DISASSEMBLER_H
