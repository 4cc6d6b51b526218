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

# LLVM's pass manager and MLIR's have the same names.
set_source_files_properties(compiler/Optimizer.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# LLVM's test passes are static libraries, which a build of LLVM may lack. They
# are linked as files, since their targets would bring a second copy of MLIR.
set(test_libraries
  AffineTransformsTestPasses ArithTestPasses ArmSMETestPasses BufferizationTestPasses
  ControlFlowTestPasses LLVMTestPasses LinalgTestPasses LoopLikeInterfaceTestPasses
  MathTestPasses MemRefTestPasses SCFTestPasses TensorTestPasses VectorTestPasses
  FuncTestPasses GPUTestPasses TilingInterfaceTestPasses TestAnalysis TestIR
  TestMemRefToLLVMWithTransforms TestTransforms TestTransformDialect TestDialect)
list(TRANSFORM test_libraries REPLACE "^.+$" "${LLVM_LIBRARY_DIR}/libMLIR\\0.a")
foreach(library IN LISTS test_libraries)
  if(NOT EXISTS ${library})
    message(STATUS "Building without LLVM's test passes: there is no ${library}")
    return()
  endif()
endforeach()
target_link_libraries(tilefuzz-oracle PRIVATE ${test_libraries} MLIR LLVM)
set_source_files_properties(case/LlvmTestPasses.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS TILEFUZZ_HAS_TEST_PASSES)
