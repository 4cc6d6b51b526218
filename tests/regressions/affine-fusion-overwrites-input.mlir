// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected affine.for

// affine-loop-fusion gives wrong values: argument 0 at [2]: expected 35, got
// 55.
// CHECK-LABEL: func @kernel(
// CHECK: affine.store
// CHECK: affine.for
func.func @kernel(%arg0: memref<5xi32>, %arg1: memref<5xi32>) {
  affine.for %arg2 = 1 to 5 {
    %0 = affine.load %arg0[1] : memref<5xi32>
    %1 = affine.load %arg1[%arg2] : memref<5xi32>
    %2 = arith.addi %1, %0 : i32
    affine.store %2, %arg1[%arg2] : memref<5xi32>
  }
  affine.for %arg2 = 1 to 5 {
    %0 = affine.load %arg1[%arg2] : memref<5xi32>
    affine.store %0, %arg0[%arg2] : memref<5xi32>
  }
  return
}
