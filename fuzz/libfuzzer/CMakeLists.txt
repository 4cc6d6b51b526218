include(CheckCXXSourceCompiles)
block()
  set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=fuzzer)
  check_cxx_source_compiles(
    "extern \"C\" int LLVMFuzzerTestOneInput(const char *, unsigned long) { return 0; }"
    TILEFUZZ_HAS_LIBFUZZER)
endblock()
if(NOT TILEFUZZ_HAS_LIBFUZZER)
  message(STATUS "tilefuzz-libfuzzer is left out: it needs clang and its libFuzzer")
  return()
endif()

# The passes once more, with a counter on each edge. Library code is neither
# counted nor inlined into ours: its paths depend on addresses.
set(ignored ${CMAKE_CURRENT_SOURCE_DIR}/uninstrumented.txt)
add_library(tilefuzz-counted-passes OBJECT)
tilefuzz_add_folders(tilefuzz-counted-passes ${TILEFUZZ_PASS_FOLDERS})
tilefuzz_set_flags(tilefuzz-counted-passes)
# clang-tidy would check each file once for each entry.
set_target_properties(tilefuzz-counted-passes PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(tilefuzz-counted-passes PRIVATE -O1 -fno-inline
  -fsanitize-coverage=edge,inline-8bit-counters,pc-table
  -fsanitize-coverage-ignorelist=${ignored})
# The shared precompiled header does not fit these flags.
get_target_property(headers tilefuzz-precompiled PRECOMPILE_HEADERS)
target_precompile_headers(tilefuzz-counted-passes PRIVATE ${headers})
target_link_libraries(tilefuzz-counted-passes PRIVATE tilefuzz-passes)
add_dependencies(tilefuzz-counted-passes tilefuzz-passes)

# The counted objects come before the library of passes, so none of it is linked.
add_executable(tilefuzz-libfuzzer)
tilefuzz_configure(tilefuzz-libfuzzer)
tilefuzz_add_folders(tilefuzz-libfuzzer ../libfuzzer)
target_link_libraries(tilefuzz-libfuzzer PRIVATE tilefuzz-counted-passes tilefuzz-fuzz)
target_link_options(tilefuzz-libfuzzer PRIVATE -fsanitize=fuzzer ${coverage_hooks})
