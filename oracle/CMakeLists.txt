add_library(tilefuzz-oracle STATIC)
tilefuzz_configure(tilefuzz-oracle)
tilefuzz_add_folders(tilefuzz-oracle case data inputs interpreter schedule)
target_link_libraries(tilefuzz-oracle PUBLIC tilefuzz-passes)
