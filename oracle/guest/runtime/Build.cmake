# Builds OUTPUT, the runtime of exported tests: one relocatable AArch64 object
# that holds what it needs of the C library. Its global symbols are those that
# the guest offers to kernels, so a kernel's own names cannot clash with the rest.

function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  set(output ${output} PARENT_SCOPE)
endfunction()

set(clang ${CLANG} --target=aarch64-linux-gnu)
set(objects)
foreach(source runtime/Runtime.cpp Cpu.cpp Heap.cpp Support.cpp SmeAbi.S Symbols.S)
  cmake_path(GET source STEM stem)
  set(flags)
  if(source MATCHES "cpp$")
    set(flags -O2 -std=c++20 -Wall -Wextra -nostdinc++ -fno-exceptions -I../..)
  endif()
  run(${clang} ${flags} -c ${source} -o ${SCRATCH}/${stem}.o)
  list(APPEND objects ${SCRATCH}/${stem}.o)
endforeach()

foreach(file crt1.o crti.o crtn.o libm.a libc.a libgcc.a libgcc_eh.a)
  run(${clang} -print-file-name=${file})
  string(STRIP "${output}" output)
  list(APPEND objects ${output})
endforeach()

run(${clang} -fuse-ld=lld -nostdlib -r -Wl,-u,printf,-u,puts,--force-group-allocation
    ${objects} -o ${SCRATCH}/Whole.o)

run(${TOOLS}/llvm-nm --undefined-only --just-symbol-name ${SCRATCH}/Symbols.o)
string(REGEX MATCHALL "[^\n]+" offered "${output}")
list(APPEND offered _start printf puts malloc calloc aligned_alloc free
     _mlir_memref_to_llvm_alloc "print[A-Z]*" "setArm*Bits")
list(TRANSFORM offered PREPEND --keep-global-symbol=)
set(renamed
    main=tilefuzz.start tilefuzzTest=main
    malloc=libc.malloc tilefuzzMalloc=malloc
    aligned_alloc=libc.aligned_alloc tilefuzzAlignedAlloc=aligned_alloc
    calloc=libc.calloc tilefuzzCalloc=calloc
    free=libc.free tilefuzzFree=free
    tilefuzzAllocateArgument=_mlir_memref_to_llvm_alloc)
list(TRANSFORM renamed PREPEND --redefine-sym=)
run(${TOOLS}/llvm-objcopy ${renamed} ${SCRATCH}/Whole.o)
run(${TOOLS}/llvm-objcopy --wildcard ${offered} ${SCRATCH}/Whole.o ${OUTPUT})
