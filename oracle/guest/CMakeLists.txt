set(sources Cpu.cpp Heap.cpp Main.cpp Messages.cpp Printing.cpp Support.cpp SmeAbi.S Symbols.S)
set(folder ${PROJECT_BINARY_DIR}/libexec/tilefuzz)

enable_language(ASM)
add_executable(tilefuzz-guest-host ${sources})
tilefuzz_set_flags(tilefuzz-guest-host)
set_target_properties(tilefuzz-guest-host PROPERTIES
  OUTPUT_NAME guest-host RUNTIME_OUTPUT_DIRECTORY ${folder})
target_link_libraries(tilefuzz-guest-host PRIVATE m)

# The AArch64 guest is static, so that QEMU needs no system root. It is built
# without SVE, because it changes the vector lengths as it runs.
find_program(TILEFUZZ_CLANG NAMES clang-22 clang HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
file(GLOB headers *.h)
add_custom_command(
  OUTPUT ${folder}/guest-aarch64
  COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
  COMMAND ${TILEFUZZ_CLANG} --target=aarch64-linux-gnu -O2 -std=c++20 -Wall -Wextra
          -nostdinc++ -fno-exceptions -fno-threadsafe-statics -static -fuse-ld=lld -I${PROJECT_SOURCE_DIR}
          ${sources} -lm -o ${folder}/guest-aarch64
  DEPENDS ${sources} ${headers}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  VERBATIM)

set(runtime ${PROJECT_BINARY_DIR}/lib/tilefuzz/runtime-aarch64.o)
add_custom_command(
  OUTPUT ${runtime}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/lib/tilefuzz
  COMMAND ${CMAKE_COMMAND} -DCLANG=${TILEFUZZ_CLANG} -DTOOLS=${LLVM_TOOLS_BINARY_DIR}
          -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR} -DOUTPUT=${runtime} -P runtime/Build.cmake
  DEPENDS runtime/Build.cmake runtime/Runtime.cpp ${sources} ${headers}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  VERBATIM)

add_custom_target(tilefuzz-guests DEPENDS ${folder}/guest-aarch64 ${runtime})
add_dependencies(tilefuzz-guests tilefuzz-guest-host)
