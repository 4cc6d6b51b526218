// Links an object file, in memory, for the address space of a guest.

#ifndef TILEFUZZ_ORACLE_RUNNER_LINKER_H
#define TILEFUZZ_ORACLE_RUNNER_LINKER_H

#include "oracle/data/Verdict.h"

#include "llvm/ADT/StringMap.h"

namespace tilefuzz {

/// What a guest tells of itself.
struct AddressSpace {
  uint64_t imageAddress = 0;
  llvm::StringMap<uint64_t> symbols;
};

/// Laid out as guest/Protocol.h says.
struct Image {
  /// The instructions, `textSize` bytes, and then the constants.
  std::string code;
  size_t textSize = 0;
  /// Starts with the flags.
  std::string data;
  uint64_t entryOffset = 0;
};

/// Leaves `spareBytes` unused at the end of `Image::code`.
Result<Image> link(llvm::StringRef object, const AddressSpace &space,
                   size_t spareBytes);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_LINKER_H
