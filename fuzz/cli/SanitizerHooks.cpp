// What a plugin that is built with -fsanitize=fuzzer-no-link expects of the
// program that loads it. Its counters are read directly, so nothing is done.

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): the compiler names these.

#define TILEFUZZ_IGNORE(NAME)                                                  \
  [[gnu::weak]] void __sanitizer_cov_##NAME() {}

extern "C" {
[[gnu::weak]] thread_local uintptr_t __sancov_lowest_stack;
TILEFUZZ_IGNORE(8bit_counters_init)
TILEFUZZ_IGNORE(pcs_init)
TILEFUZZ_IGNORE(trace_pc_indir)
TILEFUZZ_IGNORE(trace_switch)
TILEFUZZ_IGNORE(trace_cmp1)
TILEFUZZ_IGNORE(trace_cmp2)
TILEFUZZ_IGNORE(trace_cmp4)
TILEFUZZ_IGNORE(trace_cmp8)
TILEFUZZ_IGNORE(trace_const_cmp1)
TILEFUZZ_IGNORE(trace_const_cmp2)
TILEFUZZ_IGNORE(trace_const_cmp4)
TILEFUZZ_IGNORE(trace_const_cmp8)
}

#undef TILEFUZZ_IGNORE

// NOLINTEND(readability-identifier-naming)
