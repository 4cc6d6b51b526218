// Memory that a process shares with the copies that it forks.

#ifndef TILEFUZZ_ORACLE_SUPPORT_SHAREDMEMORY_H
#define TILEFUZZ_ORACLE_SUPPORT_SHAREDMEMORY_H

#include "llvm/ADT/ArrayRef.h"

namespace tilefuzz {

/// Starts as zeros, and is aligned to a page.
class SharedMemory : public llvm::MutableArrayRef<uint8_t> {
public:
  explicit SharedMemory(size_t size);
  SharedMemory(const SharedMemory &) = delete;
  SharedMemory &operator=(const SharedMemory &) = delete;
  ~SharedMemory();
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_SHAREDMEMORY_H
