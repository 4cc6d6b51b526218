cmake_minimum_required(VERSION 3.25)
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
