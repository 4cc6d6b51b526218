// Routines that lowered kernels call and that the C library lacks.

#include "oracle/guest/Descriptor.h"

#include <stdint.h>
#include <string.h>

using namespace tilefuzz::guest;

namespace {

struct View {
  char *first;
  const int64_t *strides;
};

} // namespace

static View getView(const UnrankedMemRef &memref, int64_t elementSize) {
  const Descriptor &descriptor = *memref.descriptor;
  return {descriptor.aligned + descriptor.offset * elementSize,
          descriptor.getSizes() + memref.rank};
}

static void copyElements(View from, View to, int64_t rank, const int64_t *sizes,
                         int64_t elementSize) {
  if (rank == 0 || (rank == 1 && *from.strides == 1 && *to.strides == 1)) {
    memmove(to.first, from.first, elementSize * (rank == 0 ? 1 : *sizes));
    return;
  }
  for (int64_t index = 0; index < *sizes; ++index)
    copyElements(
        {from.first + index * *from.strides * elementSize, from.strides + 1},
        {to.first + index * *to.strides * elementSize, to.strides + 1},
        rank - 1, sizes + 1, elementSize);
}

extern "C" void memrefCopy(int64_t elementSize, const UnrankedMemRef *from,
                           const UnrankedMemRef *to) {
  copyElements(getView(*from, elementSize), getView(*to, elementSize),
               from->rank, from->descriptor->getSizes(), elementSize);
}

// A bf16 is returned in the low bits of a floating-point register.
float truncateFloatToBf16(float value) __asm__("__truncsfbf2");
float truncateDoubleToBf16(double value) __asm__("__truncdfbf2");

float truncateFloatToBf16(float value) {
  auto bits = __builtin_bit_cast(uint32_t, value);
  uint32_t toEven = 0x7fff + (bits >> 16 & 1);
  bits = __builtin_isnan(value) ? bits | 0x400000 : bits + toEven;
  return __builtin_bit_cast(float, bits >> 16);
}

float truncateDoubleToBf16(double value) {
  // Rounding to odd first keeps the second rounding from being a double one.
  auto narrow = static_cast<float>(value);
  auto bits = __builtin_bit_cast(uint32_t, narrow);
  if (narrow != value && !__builtin_isnan(value))
    bits = (bits - (__builtin_fabs(narrow) > __builtin_fabs(value))) | 1;
  return truncateFloatToBf16(__builtin_bit_cast(float, bits));
}
