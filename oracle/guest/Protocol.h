// What tilefuzz and its guest say to each other. Both are little-endian and
// 64-bit. A message is a run of words and of blobs, each after its size.
//
//   hello   the address for code; the number of symbols; each name and address
//   Load    the offset of the entry; the code and constants; the writable data
//           (no reply)
//   Run     SVL; VL; the alignment of buffers; the number of buffers, and each
//           one's bytes; the number of argument slots, and each one's buffer
//           (from 1; 0 for none) and value; the number of results, and each
//           one's rank (`plainSlot` if it is not a memref) and element size
//   reply   the Status; then for `Finished`, each buffer's bytes, each result
//           (a slot, or a memref's sizes and its elements, row-major), the
//           number of leaked buffers, and the flag; otherwise a cause and a
//           detail

#ifndef TILEFUZZ_ORACLE_GUEST_PROTOCOL_H
#define TILEFUZZ_ORACLE_GUEST_PROTOCOL_H

#include <stdint.h>

namespace tilefuzz::guest {

enum class Command : uint64_t { Load, Run };

/// After any but `Finished`, the guest exits.
enum class Status : uint64_t {
  Finished,
  MemoryError,
  Crashed,
  /// On AArch64. The detail is the instruction, in hexadecimal.
  IllegalInstruction,
  Unsupported,
};

constexpr int channelFd = 3;
constexpr uint64_t plainSlot = ~uint64_t{0};
/// The largest page size of any host. Writable data starts on such a boundary
/// after the code, with a word that the code may raise as a flag.
constexpr uint64_t pageBytes = 1 << 16;
constexpr uint64_t imageBytes = 1 << 28;
/// Fills fresh memory. In every element type it reads as a NaN or as a value
/// too large to be missed in a sum.
constexpr uint8_t poisonByte = 0x7f;

} // namespace tilefuzz::guest

#endif // TILEFUZZ_ORACLE_GUEST_PROTOCOL_H
