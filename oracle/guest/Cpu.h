// The guest's CPU: its vector lengths, and the rules for a call. Whatever the
// CPU lacks is left alone, so the guest runs on any.

#ifndef TILEFUZZ_ORACLE_GUEST_CPU_H
#define TILEFUZZ_ORACLE_GUEST_CPU_H

#include <stdint.h>

namespace tilefuzz::guest {

/// Comes before any of the functions below.
void inspectCpu();
bool hasSve();

enum class Mode { Sve, Streaming };

/// False if the CPU does not have that length in that mode.
bool setLength(Mode mode, unsigned bits);
/// The sum of the lengths that it has, which are powers of two.
uint64_t findLengths(Mode mode);

using Entry = void (*)(const uint64_t *arguments, uint64_t *results);

/// On AArch64, fails if `entry` returns in a state that AAPCS64 forbids.
void callChecked(Entry entry, const uint64_t *arguments, uint64_t *results);

} // namespace tilefuzz::guest

#endif // TILEFUZZ_ORACLE_GUEST_CPU_H
