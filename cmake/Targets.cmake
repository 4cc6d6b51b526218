# What every tilefuzz target shares.

# MLIR's headers take most of a file's compile time, so they are compiled once.
# Reusing them needs the same flags everywhere, which this function gives.
function(tilefuzz_set_flags target)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 20
    CXX_STANDARD_REQUIRED ON
    CXX_EXTENSIONS OFF
    UNITY_BUILD ON
    UNITY_BUILD_MODE GROUP
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  target_compile_options(${target} PRIVATE -fPIC -fno-exceptions -Wall -Wextra
    -Wno-unused-parameter -Wno-missing-field-initializers
    $<$<BOOL:${TILEFUZZ_WERROR}>:-Werror>
    $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
  target_include_directories(${target} SYSTEM PRIVATE
    ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
endfunction()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
add_library(tilefuzz-precompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
tilefuzz_set_flags(tilefuzz-precompiled)
target_precompile_headers(tilefuzz-precompiled PRIVATE
  ${PROJECT_BINARY_DIR}/ToolchainStamp.h ${CMAKE_CURRENT_LIST_DIR}/Precompiled.h)
add_custom_target(tilefuzz-toolchain-stamp
  COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER}
          "-DINCLUDES=${LLVM_INCLUDE_DIRS};${MLIR_INCLUDE_DIRS}"
          -DHEADER=${CMAKE_CURRENT_LIST_DIR}/Precompiled.h
          -DOUTPUT=${PROJECT_BINARY_DIR}/ToolchainStamp.h
          -P ${CMAKE_CURRENT_LIST_DIR}/ToolchainStamp.cmake
  BYPRODUCTS ${PROJECT_BINARY_DIR}/ToolchainStamp.h
  COMMENT "Looking for changes to the system's headers"
  VERBATIM)
add_dependencies(tilefuzz-precompiled tilefuzz-toolchain-stamp)

function(tilefuzz_configure target)
  tilefuzz_set_flags(${target})
  target_precompile_headers(${target} REUSE_FROM tilefuzz-precompiled)
endfunction()

# Adds the .cpp files in the given folders to `target`. Each folder is
# one translation unit, for the compiler and for clang-tidy.
function(tilefuzz_add_folders target)
  foreach(folder IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()
