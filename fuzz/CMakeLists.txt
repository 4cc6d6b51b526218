add_library(tilefuzz-fuzz STATIC)
tilefuzz_configure(tilefuzz-fuzz)
tilefuzz_add_folders(tilefuzz-fuzz identity recipe reduce triage export llvmstyle
  results report guidance campaign flags)
target_link_libraries(tilefuzz-fuzz PUBLIC tilefuzz-generators)

# Exported tests get a copy of their lit configuration from the program itself.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS export/lit.cfg.py)
file(READ export/lit.cfg.py lit_configuration)
file(CONFIGURE OUTPUT LitConfiguration.inc CONTENT [[R"lit(@lit_configuration@)lit"]] @ONLY)
target_include_directories(tilefuzz-fuzz PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(tilefuzz)
tilefuzz_configure(tilefuzz)
tilefuzz_add_folders(tilefuzz cli)
target_link_libraries(tilefuzz PRIVATE tilefuzz-fuzz)
# For plugins that are built with -fsanitize=fuzzer-no-link.
set(coverage_hooks "LINKER:--export-dynamic-symbol=__sanitizer_cov_*"
                   "LINKER:--export-dynamic-symbol=__sancov_lowest_stack")
target_link_options(tilefuzz PRIVATE ${coverage_hooks})

add_subdirectory(libfuzzer)

file(GLOB reproducers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
  reproducers/*.mlir)
foreach(file known-issues.yaml upstream-issues.yaml ${reproducers})
  configure_file(${file} ${PROJECT_BINARY_DIR}/share/tilefuzz/${file} COPYONLY)
endforeach()
