# Finds LLVM and MLIR 22. -DMLIR_DIR selects a build other than the system's.
find_program(TILEFUZZ_LLVM_CONFIG NAMES llvm-config-22)
if(TILEFUZZ_LLVM_CONFIG)
  execute_process(COMMAND ${TILEFUZZ_LLVM_CONFIG} --prefix
                  OUTPUT_VARIABLE llvm_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
find_package(MLIR REQUIRED CONFIG HINTS ${llvm_prefix}/lib/cmake/mlir)

if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR
          "tilefuzz needs LLVM 22, but ${MLIR_DIR} is LLVM ${LLVM_PACKAGE_VERSION}")
endif()
if(NOT TARGET MLIR OR NOT TARGET LLVM)
  message(FATAL_ERROR
          "tilefuzz needs the shared libMLIR and libLLVM: build ${MLIR_DIR} "
          "with -DLLVM_BUILD_LLVM_DYLIB=ON -DLLVM_LINK_LLVM_DYLIB=ON")
endif()

find_program(TILEFUZZ_MLIR_TBLGEN mlir-tblgen
             HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
