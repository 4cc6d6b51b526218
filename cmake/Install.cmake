# Installation and packages. The programs find their files relative to
# themselves, in the layout of the build tree, so an installation can be moved.
include(CMakePackageConfigHelpers)

set(programs tilefuzz tilefuzz-opt tilefuzz-plugin)
if(TARGET tilefuzz-libfuzzer)
  list(APPEND programs tilefuzz-libfuzzer)
endif()
add_custom_target(tilefuzz-programs DEPENDS ${programs})
set_target_properties(${programs} PROPERTIES INSTALL_RPATH ${LLVM_LIBRARY_DIR})

set_target_properties(tilefuzz-passes PROPERTIES EXPORT_NAME passes)
set_target_properties(tilefuzz-plugin PROPERTIES EXPORT_NAME plugin)
set_target_properties(tilefuzz-opt PROPERTIES EXPORT_NAME opt)
add_library(tilefuzz::passes ALIAS tilefuzz-passes)
add_library(tilefuzz::plugin ALIAS tilefuzz-plugin)
add_executable(tilefuzz::opt ALIAS tilefuzz-opt)
add_executable(tilefuzz::tilefuzz ALIAS tilefuzz)

install(TARGETS ${programs} tilefuzz-passes EXPORT tilefuzz
        RUNTIME DESTINATION bin
        LIBRARY DESTINATION lib
        ARCHIVE DESTINATION lib
        INCLUDES DESTINATION include)
install(DIRECTORY ${PROJECT_BINARY_DIR}/libexec ${PROJECT_BINARY_DIR}/share
        DESTINATION . USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/tilefuzz DESTINATION lib)
install(DIRECTORY passes/include/ ${PROJECT_BINARY_DIR}/passes/include/
        DESTINATION include)
install(DIRECTORY ci/campaign ci/github DESTINATION share/tilefuzz/ci
        USE_SOURCE_PERMISSIONS)
install(DIRECTORY docs DESTINATION share/doc/tilefuzz)
install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION share/doc/tilefuzz)

install(EXPORT tilefuzz NAMESPACE tilefuzz:: FILE tilefuzzTargets.cmake
        DESTINATION lib/cmake/tilefuzz)
configure_file(cmake/tilefuzzConfig.cmake.in package/tilefuzzConfig.cmake @ONLY)
write_basic_package_version_file(package/tilefuzzConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION lib/cmake/tilefuzz)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The tilefuzz maintainers")
  # The programs need the libraries and QEMU. Exporting a test needs the rest.
  string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
         libc6 libstdc++6 libllvm22 libmlir-22 qemu-user
         libmlir-22-dev mlir-22-tools llvm-22 llvm-22-tools lld-22 python3)
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  include(CPack)
endif()
