#include "oracle/guest/Cpu.h"

#include "oracle/guest/Messages.h"

#include <sys/auxv.h>
#include <sys/prctl.h>
#ifdef __aarch64__
#include <asm/hwcap.h>
#endif

using namespace tilefuzz;

// Shared with SmeAbi.S.
extern "C" {
__attribute__((visibility("hidden"))) bool tilefuzzHasSme = false;
__attribute__((visibility("hidden"))) bool tilefuzzHasSve = false;

void tilefuzzCallChecked(const uint64_t *arguments, uint64_t *results,
                         guest::Entry entry);

void tilefuzzReportBrokenAbi(const char *rule) {
  guest::fail(guest::Status::BrokenAbi, rule, "%s", rule);
}
}

void guest::inspectCpu() {
#ifdef __aarch64__
  tilefuzzHasSme = (getauxval(AT_HWCAP2) & HWCAP2_SME) != 0;
  tilefuzzHasSve = (getauxval(AT_HWCAP) & HWCAP_SVE) != 0;
#endif
}

bool guest::hasSve() { return tilefuzzHasSve; }

bool guest::setLength(Mode mode, unsigned bits) {
  if (!(mode == Mode::Sve ? tilefuzzHasSve : tilefuzzHasSme))
    return false;
  int bytes = prctl(mode == Mode::Sve ? PR_SVE_SET_VL : PR_SME_SET_VL, bits / 8,
                    0, 0, 0);
  return (bytes & PR_SVE_VL_LEN_MASK) * 8U == bits;
}

uint64_t guest::findLengths(Mode mode) {
  uint64_t sum = 0;
  for (unsigned bits = 128; bits <= 2048; bits *= 2)
    sum += setLength(mode, bits) ? bits : 0;
  return sum;
}

void guest::callChecked(Entry entry, const uint64_t *arguments,
                        uint64_t *results) {
#ifdef __aarch64__
  tilefuzzCallChecked(arguments, results, entry);
#else
  entry(arguments, results);
#endif
}
