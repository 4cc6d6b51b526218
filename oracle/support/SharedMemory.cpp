#include "oracle/support/SharedMemory.h"

#include "llvm/Support/ErrorHandling.h"

#include <sys/mman.h>

using namespace tilefuzz;

static uint8_t *mapShared(size_t size) {
  void *shared = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    llvm::report_bad_alloc_error("cannot map shared memory");
  return static_cast<uint8_t *>(shared);
}

SharedMemory::SharedMemory(size_t size)
    : MutableArrayRef(mapShared(size), size) {}

SharedMemory::~SharedMemory() { munmap(data(), size()); }
