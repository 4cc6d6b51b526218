// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected affine.for

// affine-loop-fusion gives wrong values: argument 0 at [0, 0]: expected 3, got
// 1.
// CHECK-LABEL: func @kernel(
// CHECK: affine.store
// CHECK: affine.for
func.func @kernel(%arg0: memref<2x2xi32>) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %c1_i32 = arith.constant 1 : i32
  %cst = arith.constant dense<2> : vector<1xi32>
  affine.for %arg1 = 0 to 2 {
    affine.store %c1_i32, %arg0[%c0, %arg1] : memref<2x2xi32>
  }
  affine.for %arg1 = 0 to 2 {
    %0 = affine.vector_load %arg0[%c0, %c1] : memref<2x2xi32>, vector<1xi32>
    %1 = arith.addi %0, %cst : vector<1xi32>
    affine.vector_store %1, %arg0[%c0 + %arg1, %arg1] : memref<2x2xi32>, vector<1xi32>
  }
  return
}
