// What tilefuzz and its guest say to each other. Both are little-endian and
// 64-bit. A message is a run of words and of blobs, each after its size.
//
//   hello   the address for code; the number of symbols; each name and address
//   Load    the offset of the entry; the code and constants; the writable data
//           (no reply)
//   Run     SVL; VL; the alignment of buffers; the number of buffers, and each
//           one's bytes; the number of argument slots, and each one's buffer
//           (from 1; 0 for none; or `inSlots`) and value; the number of
//           results, and each one's rank (or `plainSlot` or `unranked`) and
//           element size
//   reply   the Status; then for `Finished`, what was printed, each buffer's
//           bytes, each result (a slot, or a memref's rank if it is unranked,
//           its sizes and its elements, row-major), the number of leaked
//           buffers, and the flag; otherwise a cause and a detail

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

constexpr int channelFd = 3;
/// In place of a rank: it is not a memref, or it brings its own rank.
constexpr uint64_t plainSlot = ~uint64_t{0};
constexpr uint64_t unranked = ~uint64_t{1};
/// In place of a buffer: the slot points into the slots themselves.
constexpr uint64_t inSlots = ~uint64_t{0};
/// The largest page size of any host. Writable data starts on such a boundary
/// after the code, with a word that the code may raise as a flag.
constexpr uint64_t pageBytes = 1 << 16;
constexpr uint64_t imageBytes = 1 << 28;
/// Fills fresh memory. In every element type it reads as a NaN or as a value
/// too large to be missed in a sum.
constexpr uint8_t poisonByte = 0x7f;

} // namespace tilefuzz::guest

#endif // TILEFUZZ_ORACLE_GUEST_PROTOCOL_H
