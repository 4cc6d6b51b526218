// A dealloc outside the default memory space passes its pointer to free without
// a cast, which is invalid IR.

// XFAIL: *
// FAILS-WITH: mlir-opt: 'llvm.call' op operand type mismatch for operand 0
// RUN: %{mlir-opt} "%s" --finalize-memref-to-llvm | FileCheck "%s"

// CHECK: llvm.call @free
func.func @kernel(%a: memref<4xf32, 3>) {
  memref.dealloc %a : memref<4xf32, 3>
  return
}
