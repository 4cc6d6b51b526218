// The memory that kernels use. Each buffer has pages of its own and ends as
// near to an unmapped page as its alignment allows. The rest of its pages is
// poisoned and checked, and a freed buffer is unmapped.

#ifndef TILEFUZZ_ORACLE_GUEST_HEAP_H
#define TILEFUZZ_ORACLE_GUEST_HEAP_H

#include <stddef.h>

namespace tilefuzz::guest {

enum class Owner { Caller, Kernel };

void initializeHeap();
/// The buffer is filled with poison.
char *allocate(size_t size, size_t alignment, Owner owner);
/// Fails the run if `address`, where an access faulted, is in the heap.
void diagnoseFault(const char *address);
/// Notes that the kernel returned the buffer that starts at `address`.
void markReturned(const char *address);
/// Checks the margins of every buffer, and returns how many of the kernel's are
/// neither freed nor returned.
size_t checkHeap();
/// Drops every buffer.
void resetHeap();

} // namespace tilefuzz::guest

#endif // TILEFUZZ_ORACLE_GUEST_HEAP_H
