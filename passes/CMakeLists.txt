set(generated ${CMAKE_CURRENT_BINARY_DIR}/include)
file(GLOB pass_definitions CONFIGURE_DEPENDS */*.td)
list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE tablegen_includes)
add_custom_command(
  OUTPUT ${generated}/tilefuzz/Passes.h.inc
  COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}/tilefuzz
  COMMAND ${TILEFUZZ_MLIR_TBLGEN} -gen-pass-decls -name Tilefuzz --write-if-changed
          ${tablegen_includes} -I${CMAKE_CURRENT_SOURCE_DIR}
          ${CMAKE_CURRENT_SOURCE_DIR}/Passes.td -o ${generated}/tilefuzz/Passes.h.inc
  DEPENDS Passes.td ${pass_definitions}
  VERBATIM)

add_library(tilefuzz-passes STATIC ${generated}/tilefuzz/Passes.h.inc)
tilefuzz_configure(tilefuzz-passes)
set(folders common fuse-buffers fuse-slices hoist-accumulators hoist-buffers
  lowering promote-views vectorize)
list(TRANSFORM folders PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
tilefuzz_add_folders(tilefuzz-passes ${folders})
set(TILEFUZZ_PASS_FOLDERS ${folders} PARENT_SCOPE)
target_include_directories(tilefuzz-passes PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${generated}>)
target_include_directories(tilefuzz-passes SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS};${MLIR_INCLUDE_DIRS}>")
target_compile_features(tilefuzz-passes PUBLIC cxx_std_20)
target_link_libraries(tilefuzz-passes PUBLIC MLIR LLVM)

add_executable(tilefuzz-opt tool/OptMain.cpp)
tilefuzz_configure(tilefuzz-opt)
target_link_libraries(tilefuzz-opt PRIVATE tilefuzz-passes)

add_library(tilefuzz-plugin MODULE tool/Plugin.cpp)
tilefuzz_configure(tilefuzz-plugin)
set_target_properties(tilefuzz-plugin PROPERTIES PREFIX "" DEFINE_SYMBOL "")
target_link_libraries(tilefuzz-plugin PRIVATE tilefuzz-passes)
