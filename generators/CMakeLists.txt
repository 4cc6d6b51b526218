add_library(tilefuzz-generators STATIC)
tilefuzz_configure(tilefuzz-generators)
tilefuzz_add_folders(tilefuzz-generators core mutate program chains nests pool arm
  schedule entry)
target_link_libraries(tilefuzz-generators PUBLIC tilefuzz-oracle)
