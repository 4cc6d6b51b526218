// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected affine.for

// affine-loop-fusion gives wrong values: argument 1 at [1]: expected 0, got 9.
// CHECK-LABEL: func @kernel(
// CHECK: affine.store
// CHECK: affine.for
func.func private @clear_second(%arg0: memref<?xi32>) {
  %c1 = arith.constant 1 : index
  %c0_i32 = arith.constant 0 : i32
  memref.store %c0_i32, %arg0[%c1] : memref<?xi32>
  return
}
func.func @kernel(%arg0: memref<4xi32>, %arg1: memref<4xi32>, %arg2: memref<4xi32>) {
  %cast = memref.cast %arg1 : memref<4xi32> to memref<?xi32>
  affine.for %arg3 = 0 to 4 {
    %0 = affine.load %arg0[%arg3] : memref<4xi32>
    %1 = arith.muli %0, %0 : i32
    affine.store %1, %arg1[%arg3] : memref<4xi32>
  }
  call @clear_second(%cast) : (memref<?xi32>) -> ()
  affine.for %arg3 = 0 to 4 {
    %0 = affine.load %arg1[%arg3] : memref<4xi32>
    affine.store %0, %arg2[%arg3] : memref<4xi32>
  }
  return
}
