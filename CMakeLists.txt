cmake_minimum_required(VERSION 3.25)

# clang builds this several times faster than g++, and has libFuzzer.
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(TILEFUZZ_DEFAULT_CXX clang++-22)
  if(TILEFUZZ_DEFAULT_CXX)
    set(CMAKE_CXX_COMPILER ${TILEFUZZ_DEFAULT_CXX})
  endif()
endif()

project(tilefuzz VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A differential fuzzer for MLIR's structured code generation")

option(TILEFUZZ_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TILEFUZZ_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(cmake/FindToolchain.cmake)
include(cmake/Targets.cmake)

add_subdirectory(passes)
add_subdirectory(oracle)
add_subdirectory(generators)
add_subdirectory(fuzz)
include(cmake/Install.cmake)

if(TILEFUZZ_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
