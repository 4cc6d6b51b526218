// What tilefuzz and its guest say to each other, on the guest's standard input
// and output. Both are little-endian and 64-bit. The guest begins with a line:
// `greeting` and `protocolVersion`. All that follows is messages, each between
// its size and its checksum. A message is a run of words and of blobs, each
// blob after its size.
//
//   hello   AT_HWCAP; AT_HWCAP2; the streaming lengths and the SVE lengths,
//   each
//           as a sum of numbers of bits; the address for code; the number of
//           symbols; each name and address
//   Load    the offset of the entry; the code and constants; the writable data
//           (no reply)
//   Run     the limit on CPU time, in microseconds; SVL and VL (0 leaves them
//           alone); the alignment of buffers; the number of buffers, and each
//           one's bytes; the number of argument slots, and each one's buffer
//           (from 1; 0 for none; or `inSlots`) and value; the number of
//           results, and each one's rank (or `plainSlot` or `unranked`) and
//           element size
//   reply   the Status; then for `Finished`, what was printed, each buffer's
//           bytes, each result (a slot, or a memref's rank if it is unranked,
//           its sizes and its elements, row-major), the number of leaked
//           buffers, the flags, and the guest's CPU time so far, in
//           microseconds; otherwise a cause and a detail

#ifndef TILEFUZZ_ORACLE_GUEST_PROTOCOL_H
#define TILEFUZZ_ORACLE_GUEST_PROTOCOL_H

#include <stddef.h>
#include <stdint.h>

namespace tilefuzz::guest {

constexpr char greeting[] = "tilefuzz-guest ";
/// Any change to the messages takes a new one.
constexpr unsigned protocolVersion = 1;

inline uint64_t getChecksum(const char *bytes, size_t size) {
  constexpr uint64_t oddFactor = 0x9e3779b97f4a7c15;
  uint64_t sum = size;
  uint64_t word = 0;
  for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
    __builtin_memcpy(&word, bytes, sizeof word);
    sum = (sum ^ word) * oddFactor + (sum >> 32);
  }
  for (; size > 0; --size)
    sum = (sum ^ static_cast<uint8_t>(*bytes++)) * oddFactor;
  return sum;
}

enum class Command : uint64_t { Load, Run };

/// After any but `Finished`, the guest exits.
enum class Status : uint64_t {
  Finished,
  MemoryError,
  Crashed,
  /// On AArch64. The detail is the instruction, in hexadecimal.
  IllegalInstruction,
  Unsupported,
  OutOfTime,
  /// The code broke a rule of the procedure call standard.
  BrokenAbi,
  /// A detour has trapped. The detail is the instruction that it stands for.
  SveOutsideStreamingMode,
};

/// What a kernel prints is a list of these, up to `End`. A blob follows
/// `String`. A type is followed by `plainSlot` and a word, or by a memref with
/// its rank.
enum class Printed : uint64_t {
  End,
  String,
  I8,
  I16,
  I32,
  I64,
  F16,
  BF16,
  F32,
  F64,
};

/// `udf #0x5e`, which a detour puts before the instruction that it objects to.
constexpr uint32_t detourTrap = 0x5e;
/// In place of a rank: it is not a memref, or it brings its own rank.
constexpr uint64_t plainSlot = ~uint64_t{0};
constexpr uint64_t unranked = ~uint64_t{1};
/// In place of a buffer: the slot points into the slots themselves.
constexpr uint64_t inSlots = ~uint64_t{0};
/// The largest page size of any host. Writable data starts on such a boundary
/// after the code, with `flagCount` words that the code may raise.
constexpr uint64_t pageBytes = 1 << 16;
constexpr size_t flagCount = 64;
constexpr uint64_t imageBytes = 1 << 28;
/// Fills fresh memory. In every element type it reads as a NaN or as a value
/// too large to be missed in a sum.
constexpr uint8_t poisonByte = 0x7f;

} // namespace tilefuzz::guest

#endif // TILEFUZZ_ORACLE_GUEST_PROTOCOL_H
