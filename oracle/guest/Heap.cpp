#include "oracle/guest/Heap.h"

#include "oracle/guest/Messages.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

using namespace tilefuzz;
using namespace tilefuzz::guest;

namespace {

struct Block {
  char *pages;
  size_t pagesSize;
  char *start;
  size_t size;
  Owner owner;
  bool returned;
};

constexpr size_t arenaBytes = size_t{1} << 30;
/// Each block costs two of the 65,530 mappings that Linux gives a process.
constexpr size_t maxBlocks = 30000;
/// The start of the arena keeps its pages, which saves each run their faults.
constexpr size_t keptBytes = size_t{8} << 20;
/// Poison that is kept before every buffer.
constexpr size_t marginBytes = 128;

size_t pageSize;
char *arena;
size_t cursor;
size_t highWater;
Block blocks[maxBlocks];
size_t blockCount;

} // namespace

static size_t roundUp(size_t size, size_t unit) {
  return (size + unit - 1) / unit * unit;
}

static char *map(char *address, size_t size, int protection) {
  void *mapped = mmap(address, size, protection,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE |
                          (address ? MAP_FIXED : 0),
                      -1, 0);
  if (mapped == MAP_FAILED)
    fail(Status::Unsupported, "memory", "the guest cannot map more memory");
  return static_cast<char *>(mapped);
}

/// Opens or closes pages of the arena. What they held is of no account.
static char *setAccess(char *pages, size_t size, int protection) {
  bool isKept = pages + size <= arena + keptBytes &&
                mprotect(pages, size, protection) == 0;
  return isKept ? pages : map(pages, size, protection);
}

void guest::initializeHeap() {
  pageSize = getpagesize();
  arena = map(nullptr, arenaBytes, PROT_NONE);
}

/// A live block within a page of the `size` bytes at `pages`.
static const Block *findNeighbour(const char *pages, size_t size) {
  for (size_t index = 0; index < blockCount; ++index) {
    const Block &block = blocks[index];
    if (pages < block.pages + block.pagesSize + pageSize &&
        block.pages < pages + size + pageSize)
      return &block;
  }
  return nullptr;
}

/// Addresses are reused only after the whole arena has been, so that a stale
/// pointer faults for as long as possible.
static char *findRoom(size_t size) {
  for (int wraps = 0; wraps < 2 && blockCount < maxBlocks;) {
    if (cursor + size + 2 * pageSize > arenaBytes) {
      cursor = 0;
      ++wraps;
      continue;
    }
    char *pages = arena + cursor + pageSize;
    const Block *taken =
        cursor < highWater ? findNeighbour(pages, size) : nullptr;
    if (taken) {
      cursor = taken->pages + taken->pagesSize - arena;
      continue;
    }
    cursor += pageSize + size;
    highWater = cursor > highWater ? cursor : highWater;
    return pages;
  }
  fail(Status::Unsupported, "memory",
       "the kernel holds more than %zu buffers or %zu MiB at once", maxBlocks,
       arenaBytes >> 20);
}

char *guest::allocate(size_t size, size_t alignment, Owner owner) {
  if (static_cast<ptrdiff_t>(size) < 0)
    fail(Status::MemoryError, "negative-size", "an allocation of %td bytes",
         static_cast<ptrdiff_t>(size));
  size_t pagesSize = roundUp(size + marginBytes + alignment, pageSize);
  char *pages =
      setAccess(findRoom(pagesSize), pagesSize, PROT_READ | PROT_WRITE);
  memset(pages, poisonByte, pagesSize);
  char *start = pages + pagesSize - size;
  start -= reinterpret_cast<uintptr_t>(start) % alignment;
  blocks[blockCount++] = {pages, pagesSize, start, size, owner, false};
  return start;
}

static bool isPoison(const char *begin, const char *end) {
  return begin == end || (static_cast<uint8_t>(*begin) == poisonByte &&
                          memcmp(begin, begin + 1, end - begin - 1) == 0);
}

static void checkMargins(const Block &block) {
  bool intactBefore = isPoison(block.pages, block.start);
  if (!intactBefore ||
      !isPoison(block.start + block.size, block.pages + block.pagesSize))
    fail(Status::MemoryError, "out-of-bounds",
         "a write %s a buffer of %zu bytes",
         intactBefore ? "past the end of" : "before the start of", block.size);
}

static Block *findBlock(const void *start) {
  for (size_t index = blockCount; index > 0; --index)
    if (blocks[index - 1].start == start)
      return &blocks[index - 1];
  return nullptr;
}

void guest::diagnoseFault(const char *address) {
  if (address < arena || address >= arena + arenaBytes)
    return;
  for (size_t index = 0; index < blockCount; ++index) {
    const Block &block = blocks[index];
    const char *end = block.pages + block.pagesSize;
    if (address >= end && address < end + pageSize)
      fail(Status::MemoryError, "out-of-bounds",
           "an access at byte %td of a buffer of %zu bytes",
           address - block.start, block.size);
  }
  fail(Status::MemoryError, "stray-access",
       "an access to a freed buffer, or far outside a live one");
}

void guest::markReturned(const char *address) {
  if (Block *block = findBlock(address))
    block->returned = true;
}

size_t guest::checkHeap() {
  size_t leaked = 0;
  for (size_t index = 0; index < blockCount; ++index) {
    checkMargins(blocks[index]);
    leaked += blocks[index].owner == Owner::Kernel && !blocks[index].returned;
  }
  return leaked;
}

void guest::resetHeap() {
  if (highWater > 0)
    setAccess(arena, highWater, PROT_NONE);
  cursor = highWater = blockCount = 0;
}

// What kernels get for malloc, aligned_alloc and free.

extern "C" void *tilefuzzMalloc(size_t size) {
  return allocate(size, 16, Owner::Kernel);
}

/// LLVM's optimizer makes this of an allocation that is then zeroed.
extern "C" void *tilefuzzCalloc(size_t count, size_t size) {
  return memset(tilefuzzMalloc(count * size), 0, count * size);
}

extern "C" void *tilefuzzAlignedAlloc(size_t alignment, size_t size) {
  return allocate(size, alignment ? alignment : 1, Owner::Kernel);
}

extern "C" void tilefuzzFree(void *start) {
  if (!start)
    return;
  Block *block = findBlock(start);
  if (!block)
    fail(Status::MemoryError, "bad-free",
         "a free of memory that is already freed or was never allocated");
  if (block->owner == Owner::Caller)
    fail(Status::MemoryError, "bad-free", "a free of an argument's buffer");
  checkMargins(*block);
  setAccess(block->pages, block->pagesSize, PROT_NONE);
  *block = blocks[--blockCount];
}
