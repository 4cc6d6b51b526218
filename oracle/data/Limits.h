// The limits on what tilefuzz takes on. Past one, it refuses and says so.

#ifndef TILEFUZZ_ORACLE_DATA_LIMITS_H
#define TILEFUZZ_ORACLE_DATA_LIMITS_H

#include <cstdint>

namespace tilefuzz::limits {

constexpr uint64_t fileBytes = 64 << 20;
/// Of brackets in a file, and of calls in the interpreter.
constexpr unsigned nestingDepth = 256;
/// In one tensor, memref or vector.
constexpr int64_t arrayElements = 1 << 24;
/// In all the arguments of a call.
constexpr int64_t totalElements = 1 << 26;
/// Alive at once in the interpreter: the arguments, and as many again.
constexpr int64_t liveElements = 2 * totalElements;
/// In one call: the numbers, strings and memrefs that it prints, and the times
/// that it reaches a placeholder.
constexpr uint64_t events = 1 << 18;
/// In one call. A step is one operation on one element.
constexpr uint64_t interpreterSteps = 1'000'000'000;

} // namespace tilefuzz::limits

#endif // TILEFUZZ_ORACLE_DATA_LIMITS_H
