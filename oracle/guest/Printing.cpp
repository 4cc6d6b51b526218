#include "oracle/guest/Printing.h"

#include "oracle/guest/Messages.h"

#include "oracle/guest/Cpu.h"
#include <string.h>

using namespace tilefuzz;
using namespace tilefuzz::guest;

/// More than the reference may print. A kernel that never ends must not use up
/// the memory before it is stopped.
static constexpr uint64_t mostEvents = 1 << 19;
static constexpr uint64_t mostMemrefBytes = 1 << 28;

static uint64_t events;
static uint64_t memrefBytes;
static uint64_t clockReadings;

static void putElements(const char *first, size_t rank, const int64_t *sizes,
                        const int64_t *strides, int64_t elementSize) {
  if (rank == 0 || (rank == 1 && *strides == 1))
    return putBytes(first, elementSize * (rank == 0 ? 1 : *sizes));
  for (int64_t index = 0; index < *sizes; ++index)
    putElements(first + index * *strides * elementSize, rank - 1, sizes + 1,
                strides + 1, elementSize);
}

void guest::putMemRef(const Descriptor &memref, uint64_t rank,
                      int64_t elementSize) {
  const int64_t *sizes = memref.getSizes();
  uint64_t size = elementSize;
  for (size_t dim = 0; dim < rank; ++dim) {
    if (sizes[dim] < 0 || __builtin_mul_overflow(size, sizes[dim], &size) ||
        size > uint64_t{1} << 30)
      fail(Status::MemoryError, "bad-result",
           "a returned memref has a size of %ld", sizes[dim]);
    putWord(sizes[dim]);
  }
  putWord(size);
  memrefBytes += size;
  if (size > 0)
    putElements(memref.aligned + memref.offset * elementSize, rank, sizes,
                sizes + rank, elementSize);
}

static bool startEvent(Printed printed) {
  if (++events > mostEvents || memrefBytes > mostMemrefBytes)
    return false;
  putWord(static_cast<uint64_t>(printed));
  return true;
}

void guest::endPrinting() {
  putWord(static_cast<uint64_t>(Printed::End));
  events = memrefBytes = clockReadings = 0;
}

static void printString(const char *text) {
  if (startEvent(Printed::String))
    putBlob(text, strlen(text));
}

template <Printed Type, typename T>
static void printNumber(T number) {
  uint64_t bits = 0;
  memcpy(&bits, &number, sizeof number);
  if (!startEvent(Type))
    return;
  putWord(plainSlot);
  putWord(bits);
}

template <Printed Type, int64_t ElementSize>
static void printMemref(int64_t rank, const Descriptor *memref) {
  if (!startEvent(Type))
    return;
  putWord(rank);
  putMemRef(*memref, rank, ElementSize);
}

template <Printed Type, int64_t ElementSize>
static void printUnranked(const UnrankedMemRef *memref) {
  printMemref<Type, ElementSize>(memref->rank, memref->descriptor);
}

static void doNothing() {}

/// A clock that is the same in every run.
template <typename T>
static T readClock() {
  return static_cast<T>(++clockReadings);
}

/// The reference has one vector length, so either call sets both.
static void setVectorBits(unsigned bits) {
  setLength(Mode::Streaming, bits);
  setLength(Mode::Sve, bits);
}

template <typename Function>
static Symbol offer(const char *name, Function *function) {
  return {name, reinterpret_cast<uint64_t>(function)};
}

#define TILEFUZZ_PRINT_MEMREF(SUFFIX, TYPE, SIZE)                              \
  offer("printMemref" #SUFFIX, printMemref<Printed::TYPE, SIZE>),              \
      offer("_mlir_ciface_printMemref" #SUFFIX,                                \
            printUnranked<Printed::TYPE, SIZE>)

const Symbol *guest::getRunnerUtilities() {
  static const Symbol symbols[] = {
      offer("printString", printString),
      offer("printI64", printNumber<Printed::I64, uint64_t>),
      offer("printU64", printNumber<Printed::I64, uint64_t>),
      offer("printF16", printNumber<Printed::F16, uint16_t>),
      offer("printBF16", printNumber<Printed::BF16, uint16_t>),
      offer("printF32", printNumber<Printed::F32, float>),
      offer("printF64", printNumber<Printed::F64, double>),
      TILEFUZZ_PRINT_MEMREF(I8, I8, 1),
      TILEFUZZ_PRINT_MEMREF(I16, I16, 2),
      TILEFUZZ_PRINT_MEMREF(I32, I32, 4),
      TILEFUZZ_PRINT_MEMREF(I64, I64, 8),
      TILEFUZZ_PRINT_MEMREF(Ind, I64, 8),
      TILEFUZZ_PRINT_MEMREF(F16, F16, 2),
      TILEFUZZ_PRINT_MEMREF(BF16, BF16, 2),
      TILEFUZZ_PRINT_MEMREF(F32, F32, 4),
      TILEFUZZ_PRINT_MEMREF(F64, F64, 8),
      // What these would print is not compared.
      offer("puts", doNothing),
      offer("printOpen", doNothing),
      offer("printClose", doNothing),
      offer("printComma", doNothing),
      offer("printNewline", doNothing),
      offer("printFlops", doNothing),
      offer("rtclock", readClock<double>),
      offer("nanoTime", readClock<int64_t>),
      offer("_mlir_ciface_nanoTime", readClock<int64_t>),
      offer("setArmSVLBits", setVectorBits),
      offer("setArmVLBits", setVectorBits),
      {}};
  return symbols;
}
