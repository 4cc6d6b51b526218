// RUN: mlir-opt %s -test-vector-extract-strided-slice-lowering | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected vector.transfer_write

// the folder of vector.transfer_read (run by
// test-vector-extract-strided-slice-lowering) gives wrong values: result 0 at
// [1]: expected -13, got 1.
// CHECK-LABEL: func @kernel(
// CHECK: vector.transfer_write
// CHECK: vector.transfer_write
func.func @kernel(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %c1 = arith.constant 1 : index
  %cst = arith.constant dense<1> : vector<2xi32>
  %c0 = arith.constant 0 : index
  %c-13_i32 = arith.constant -13 : i32
  %0 = vector.transfer_write %cst, %arg0[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  %1 = vector.create_mask %c1 : vector<2xi1>
  %2 = vector.mask %1 { vector.transfer_read %0[%c0], %c-13_i32 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  %3 = vector.transfer_write %2, %arg1[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  return %3 : tensor<2xi32>
}
