// What exported tests link with: it starts the test's `main`, and gives it the
// guest's guarded heap. Build.cmake gives some of these symbols the names
// under which tests know them.

#include "oracle/guest/Cpu.h"
#include "oracle/guest/Heap.h"
#include "oracle/guest/Messages.h"
#include "oracle/guest/Signals.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace tilefuzz;

/// The test's `main`.
extern "C" void tilefuzzTest();

void guest::fail(Status, const char *, const char *format, ...) {
  fflush(stdout);
  fputs("error: ", stderr);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputs("\n", stderr);
  _exit(EXIT_FAILURE);
}

/// Allocates an argument, so that it ends right at its guard page.
extern "C" void *tilefuzzAllocateArgument(size_t size) {
  return guest::allocate(size, 1, guest::Owner::Caller);
}

static float fromBits(unsigned bits) { return __builtin_bit_cast(float, bits); }

// What tests use of MLIR's runner utilities. A 16-bit float comes as its bits.
extern "C" {
void printString(const char *text) { fputs(text, stdout); }
void printOpen() { printString("( "); }
void printClose() { printString(" )"); }
void printComma() { printString(", "); }
void printNewline() { printString("\n"); }
void printF64(double value) { printf("%g", value); }
void printF32(float value) { printF64(value); }
void printF16(unsigned short bits) {
  printF64(__builtin_bit_cast(_Float16, bits));
}
void printBF16(unsigned short bits) { printF64(fromBits(bits << 16)); }
void printI64(long value) { printf("%ld", value); }
void printU64(unsigned long value) { printf("%lu", value); }
void setArmVLBits(unsigned bits) { guest::setLength(guest::Mode::Sve, bits); }
void setArmSVLBits(unsigned bits) {
  guest::setLength(guest::Mode::Streaming, bits);
}
}

static void reportSignal(int signal, siginfo_t *info, void *) {
  if (signal == SIGSEGV)
    guest::diagnoseFault(static_cast<char *>(info->si_addr));
  guest::fail(guest::Status::Crashed, "", "%s", sigdescr_np(signal));
}

__attribute__((noinline)) static void poisonStack() {
  char below[16 << 10];
  memset(below, guest::poisonByte, sizeof below);
  __asm__ volatile("" : : "r"(below) : "memory");
}

int main() {
  rlimit noCore{};
  setrlimit(RLIMIT_CORE, &noCore);
  guest::catchFaults(reportSignal);
  guest::inspectCpu();
  guest::initializeHeap();
  poisonStack();
  guest::callChecked([](const uint64_t *, uint64_t *) { tilefuzzTest(); },
                     nullptr, nullptr);
  guest::checkHeap();
}
