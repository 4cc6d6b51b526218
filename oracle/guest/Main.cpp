// The guest: a long-lived program that loads compiled kernels and runs them. It
// is built twice, for AArch64 and for the host, on the C library alone.

#include "oracle/guest/Cpu.h"
#include "oracle/guest/Heap.h"
#include "oracle/guest/Messages.h"
#include "oracle/guest/Printing.h"
#include "oracle/guest/Signals.h"

#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <time.h>
#include <ucontext.h>

using namespace tilefuzz::guest;

/// Symbols.S has this table.
extern "C" const Symbol tilefuzzSymbols[];

namespace {

constexpr size_t stackBytes = size_t{64} << 20;
constexpr size_t poisonedStackBytes = 16 << 10;

char *image;
size_t imageSize;
char *data;
Blob initialData;
char *stack;
Entry entry;
uint64_t *argumentSlots;
uint64_t *resultSlots;

} // namespace

static char *reserve(size_t size) {
  return static_cast<char *>(mmap(nullptr, size, PROT_NONE,
                                  MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE,
                                  -1, 0));
}

template <typename T>
static T *allocateArray(size_t count) {
  return static_cast<T *>(calloc(count + 1, sizeof(T)));
}

static void reportSignal(int signal, siginfo_t *info, void *) {
  if (signal == SIGSEGV)
    diagnoseFault(static_cast<char *>(info->si_addr));
#ifdef __aarch64__
  if (signal == SIGILL) {
    const auto *code = static_cast<const uint32_t *>(info->si_addr);
    if (code[0] == detourTrap)
      fail(Status::SveOutsideStreamingMode, "", "%x", code[1]);
    fail(Status::IllegalInstruction, "", "%x", code[0]);
  }
#endif
  fail(Status::Crashed, sigabbrev_np(signal), "%s", sigdescr_np(signal));
}

/// The guest keeps its own time, since nothing else can on another machine.
static void catchTimeouts() {
  struct sigaction action{};
  action.sa_handler = [](int) { fail(Status::OutOfTime, "", "out of time"); };
  action.sa_flags = SA_ONSTACK;
  sigaction(SIGPROF, &action, nullptr);
}

constexpr int64_t microsecondsPerSecond = 1000000;

/// Zero lifts the limit.
static void limitCpuTime(int64_t microseconds) {
  itimerval timer{{},
                  {microseconds / microsecondsPerSecond,
                   microseconds % microsecondsPerSecond}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

static uint64_t getCpuMicroseconds() {
  timespec time{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return time.tv_sec * microsecondsPerSecond + time.tv_nsec / 1000;
}

static void sayHello() {
  greet();
  putWord(getauxval(AT_HWCAP));
  putWord(getauxval(AT_HWCAP2));
  putWord(findLengths(Mode::Streaming));
  putWord(findLengths(Mode::Sve));
  putWord(reinterpret_cast<uint64_t>(image));
  const Symbol *tables[] = {tilefuzzSymbols, getRunnerUtilities()};
  size_t count = 0;
  for (const Symbol *symbol : tables)
    for (; symbol->name; ++symbol)
      ++count;
  putWord(count);
  for (const Symbol *symbol : tables) {
    for (; symbol->name; ++symbol) {
      putBlob(symbol->name, strlen(symbol->name));
      putWord(symbol->address);
    }
  }
  sendReply();
}

static void load() {
  entry = reinterpret_cast<Entry>(image + takeWord());
  Blob code = takeBlob();
  Blob writable = takeBlob();
  size_t codeSize = (code.size + pageBytes - 1) / pageBytes * pageBytes;
  if (imageSize > 0)
    mprotect(image, imageSize, PROT_NONE);
  imageSize = codeSize + writable.size;
  mprotect(image, imageSize, PROT_READ | PROT_WRITE);
  memcpy(image, code.bytes, code.size);
  __builtin___clear_cache(image, image + code.size);
  mprotect(image, codeSize, PROT_READ | PROT_EXEC);

  data = image + codeSize;
  free(initialData.bytes);
  initialData = {allocateArray<char>(writable.size), writable.size};
  memcpy(initialData.bytes, writable.bytes, writable.size);
}

static void setLengths() {
  unsigned svl = takeWord();
  unsigned vl = takeWord();
  if (svl != 0 && !setLength(Mode::Streaming, svl))
    fail(Status::Unsupported, "length",
         "the machine has no SME at a streaming length of %u bits", svl);
  // Without SVE, no code can tell what its length would be.
  if (vl != 0 && hasSve() && !setLength(Mode::Sve, vl))
    fail(Status::Unsupported, "length",
         "the machine has no SVE at a length of %u bits", vl);
}

/// The kernel gets a stack of its own, so that one that overruns its frame
/// cannot damage the guest, and behaves the same in every run.
static void callKernel() {
  char *top = stack + stackBytes;
  memset(top - poisonedStackBytes, poisonByte, poisonedStackBytes);
  ucontext_t caller;
  ucontext_t callee;
  getcontext(&callee);
  callee.uc_stack = {stack, 0, stackBytes};
  callee.uc_link = &caller;
  makecontext(
      &callee, [] { callChecked(entry, argumentSlots, resultSlots); }, 0);
  swapcontext(&caller, &callee);
}

static void putResult(const uint64_t *slots, uint64_t rank,
                      int64_t elementSize) {
  if (rank == plainSlot)
    return putWord(*slots);
  if (rank == unranked) {
    rank = slots[0];
    putWord(rank);
    memcpy(static_cast<void *>(&slots), slots + 1, sizeof slots);
    markReturned(reinterpret_cast<const char *>(slots));
  }
  const auto *descriptor = reinterpret_cast<const Descriptor *>(slots);
  markReturned(descriptor->allocated);
  putMemRef(*descriptor, rank, elementSize);
}

static void run() {
  int64_t microseconds = takeWord();
  setLengths();
  memcpy(data, initialData.bytes, initialData.size);

  size_t alignment = takeWord();
  size_t bufferCount = takeWord();
  auto *buffers = allocateArray<Blob>(bufferCount);
  for (size_t index = 0; index < bufferCount; ++index) {
    Blob given = takeBlob();
    buffers[index] = {allocate(given.size, alignment, Owner::Caller),
                      given.size};
    memcpy(buffers[index].bytes, given.bytes, given.size);
  }
  size_t slotCount = takeWord();
  argumentSlots = allocateArray<uint64_t>(slotCount);
  for (size_t index = 0; index < slotCount; ++index) {
    if (size_t buffer = takeWord(); buffer == inSlots)
      argumentSlots[index] = reinterpret_cast<uint64_t>(argumentSlots);
    else if (buffer != 0)
      argumentSlots[index] =
          reinterpret_cast<uint64_t>(buffers[buffer - 1].bytes);
    argumentSlots[index] += takeWord();
  }
  struct Result {
    uint64_t rank;
    uint64_t elementSize;
    size_t firstSlot;
  };
  size_t resultCount = takeWord();
  auto *results = allocateArray<Result>(resultCount);
  slotCount = 0;
  for (Result *result = results; result < results + resultCount; ++result) {
    *result = {takeWord(), takeWord(), slotCount};
    slotCount += result->rank == plainSlot  ? 1
                 : result->rank == unranked ? 2
                                            : 3 + 2 * result->rank;
  }
  resultSlots = allocateArray<uint64_t>(slotCount);

  putWord(static_cast<uint64_t>(Status::Finished));
  limitCpuTime(microseconds);
  callKernel();
  limitCpuTime(0);
  endPrinting();
  for (size_t index = 0; index < bufferCount; ++index)
    putBlob(buffers[index].bytes, buffers[index].size);
  for (Result *result = results; result < results + resultCount; ++result)
    putResult(resultSlots + result->firstSlot, result->rank,
              result->elementSize);
  putWord(checkHeap());
  putBytes(data, flagCount * sizeof(uint64_t));
  putWord(getCpuMicroseconds());
  sendReply();

  resetHeap();
  free(buffers);
  free(results);
  free(argumentSlots);
  free(resultSlots);
}

int main() {
  // The emulator may have been started through a script.
  prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
  catchFaults(reportSignal);
  catchTimeouts();
  inspectCpu();
  initializeHeap();
  image = reserve(imageBytes + pageBytes);
  image += -reinterpret_cast<uintptr_t>(image) % pageBytes;
  stack = reserve(stackBytes + 2 * pageBytes) + pageBytes;
  mprotect(stack, stackBytes, PROT_READ | PROT_WRITE);
  sayHello();
  for (;;) {
    receiveRequest();
    if (static_cast<Command>(takeWord()) == Command::Load)
      load();
    else
      run();
  }
}
