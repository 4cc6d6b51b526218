// RUN: mlir-opt %s -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected memref.dealloc

// canonicalize introduces a memory error: 1 buffer is never freed.
// CHECK-LABEL: func @kernel(
// CHECK: memref.dealloc
func.func @kernel(%arg0: i32) {
  %alloc = memref.alloc() : memref<2xi32>
  linalg.fill ins(%arg0 : i32) outs(%alloc : memref<2xi32>)
  %0 = memref.realloc %alloc : memref<2xi32> to memref<1xi32>
  memref.dealloc %0 : memref<1xi32>
  return
}
