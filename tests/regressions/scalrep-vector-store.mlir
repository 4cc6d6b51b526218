// RUN: mlir-opt %s -affine-scalrep | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected affine.vector_store

// affine-scalrep gives wrong values: argument 0 at [1]: expected 1, got 2.
// CHECK-LABEL: func @kernel(
// CHECK: affine.vector_store
func.func @kernel(%arg0: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<1> : vector<2xi32>
  %c1_i32 = arith.constant 1 : i32
  affine.vector_store %cst, %arg0[%c0] : memref<2xi32>, vector<2xi32>
  affine.store %c1_i32, %arg0[%c0] : memref<2xi32>
  return
}
