# A project that uses the passes: from an installation, or from a git URL.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(TILEFUZZ_URL)
  include(FetchContent)
  FetchContent_Declare(tilefuzz GIT_REPOSITORY ${TILEFUZZ_URL} GIT_TAG ${TILEFUZZ_TAG})
  FetchContent_MakeAvailable(tilefuzz)
else()
  find_package(tilefuzz 0.1 REQUIRED)
endif()

add_executable(consumer Consumer.cpp)
target_link_libraries(consumer PRIVATE tilefuzz::passes)
