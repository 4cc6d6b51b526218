// RUN: mlir-opt %s -affine-data-copy-generate -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// affine-data-copy-generate introduces a memory error: argument 0 is
// uninitialised or poison at [2], expected 1. The WRONG lines are the code that
// comes out now.
// WRONG: func.func @kernel(%arg0: memref<3xf32>, %arg1: f32) {
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %c2_0 = arith.constant 2 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c0_1 = arith.constant 0 : index
// WRONG-NEXT: %cst = arith.constant 1.000000e+00 : f32
// WRONG-NEXT: %alloc = memref.alloc() : memref<1xf32, 1>
// WRONG-NEXT: affine.store %cst, %arg0[2] : memref<3xf32>
// WRONG-NEXT: call @outlined(%arg1, %arg0) : (f32, memref<3xf32>) -> ()
// WRONG-NEXT: %0 = affine.load %alloc[0] : memref<1xf32, 1>
// WRONG-NEXT: affine.store %0, %arg0[2] : memref<3xf32>
// WRONG-NEXT: memref.dealloc %alloc : memref<1xf32, 1>
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<3xf32>, %arg1: f32) {
  %cst = arith.constant 1.000000e+00 : f32
  affine.store %cst, %arg0[2] : memref<3xf32>
  call @outlined(%arg1, %arg0) : (f32, memref<3xf32>) -> ()
  return
}
func.func private @outlined(%arg0: f32, %arg1: memref<3xf32>) {
  return
}
