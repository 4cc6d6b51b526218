add_subdirectory(guest)

add_library(tilefuzz-oracle STATIC)
tilefuzz_configure(tilefuzz-oracle)
tilefuzz_add_folders(tilefuzz-oracle
  support data case import interpreter inputs compiler runner judge)
target_link_libraries(tilefuzz-oracle PUBLIC tilefuzz-passes ${CMAKE_DL_LIBS})
add_dependencies(tilefuzz-oracle tilefuzz-guests)

set_source_files_properties(support/Installation.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON
  COMPILE_DEFINITIONS
    "TILEFUZZ_VERSION=\"${PROJECT_VERSION}\";TILEFUZZ_LLVM_TOOLS=\"${LLVM_TOOLS_BINARY_DIR}\"")
