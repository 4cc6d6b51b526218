add_library(tilefuzz-fuzz STATIC)
tilefuzz_configure(tilefuzz-fuzz)
tilefuzz_add_folders(tilefuzz-fuzz campaign export findings reduce report support)
target_link_libraries(tilefuzz-fuzz PUBLIC tilefuzz-generators)

add_executable(tilefuzz)
tilefuzz_configure(tilefuzz)
tilefuzz_add_folders(tilefuzz cli)
target_link_libraries(tilefuzz PRIVATE tilefuzz-fuzz)

configure_file(known-issues.yaml
               ${PROJECT_BINARY_DIR}/share/tilefuzz/known-issues.yaml COPYONLY)
