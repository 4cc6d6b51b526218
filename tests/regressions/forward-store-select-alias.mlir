// RUN: mlir-opt %s -test-vector-transferop-opt | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected vector.transfer_write

// test-vector-transferop-opt gives wrong values: argument 0 at [0, 0]: expected
// 2, got 1.
// CHECK-LABEL: func @kernel(
// CHECK: vector.transfer_write
// CHECK: vector.transfer_write
func.func @kernel(%arg0: memref<2x1xf32>, %arg1: memref<2x1xf32>, %arg2: i1) {
  %cst = arith.constant dense<1.000000e+00> : vector<2x1xf32>
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant 0.000000e+00 : f32
  %0 = arith.addf %cst, %cst : vector<2x1xf32>
  vector.transfer_write %0, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<2x1xf32>, memref<2x1xf32>
  %1 = arith.select %arg2, %arg0, %arg1 : memref<2x1xf32>
  %2 = vector.transfer_read %1[%c0, %c0], %cst_0 : memref<2x1xf32>, vector<2x1xf32>
  %3 = arith.fptosi %2 : vector<2x1xf32> to vector<2x1xi32>
  %4 = arith.sitofp %3 : vector<2x1xi32> to vector<2x1xf32>
  vector.transfer_write %4, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<2x1xf32>, memref<2x1xf32>
  return
}
