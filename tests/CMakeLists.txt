find_package(GTest REQUIRED)
find_program(TILEFUZZ_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

# Each folder under unit/ is one GoogleTest program, test-FOLDER.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*)
foreach(suite IN LISTS suites)
  add_executable(test-${suite})
  tilefuzz_configure(test-${suite})
  tilefuzz_add_folders(test-${suite} unit/${suite})
  set_target_properties(test-${suite} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(test-${suite} PRIVATE
    tilefuzz-fuzz GTest::gmock GTest::gtest_main)
  add_test(NAME unit-${suite} COMMAND test-${suite})
endforeach()

# Passes with planted faults, to show that tilefuzz finds them, and passes that
# lack a guard, to show that mutants of their tests expose them; and a dialect.
foreach(plugin faults unguarded toy)
  add_library(tilefuzz-${plugin} MODULE)
  tilefuzz_configure(tilefuzz-${plugin})
  tilefuzz_add_folders(tilefuzz-${plugin} ${plugin})
  set_target_properties(tilefuzz-${plugin} PROPERTIES PREFIX "" DEFINE_SYMBOL "")
  target_link_libraries(tilefuzz-${plugin} PRIVATE tilefuzz-passes)
endforeach()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
configure_file(regressions/lit.site.cfg.py.in regressions/lit.site.cfg.py @ONLY)
foreach(suite cli passes regressions)
  add_test(NAME lit-${suite}
           COMMAND ${TILEFUZZ_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}/${suite})
  # Debian's lit exits with 0 when an XFAIL test passes.
  set_tests_properties(lit-${suite} PROPERTIES
                       FAIL_REGULAR_EXPRESSION "Unexpectedly Passed")
endforeach()

# These need more than the toolchain. One that cannot run here exits with 77.
foreach(test report-page slurm ssh workflow)
  add_test(NAME system-${test}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/${test} ${PROJECT_BINARY_DIR})
  set_tests_properties(system-${test} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
