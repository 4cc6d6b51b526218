// RUN: mlir-opt %s -loop-invariant-subset-hoisting | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected vector.transfer_read

// loop-invariant-subset-hoisting gives wrong values: result 0 at [0]: expected
// 1, got 3.
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
// CHECK: vector.transfer_read
// CHECK: vector.transfer_read
func.func @kernel(%arg0: tensor<1xf32>, %arg1: tensor<2x2xf32>) -> tensor<1xf32> {
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg0) -> (tensor<1xf32>) {
    %1 = vector.transfer_read %arg1[%c0, %c0], %cst {in_bounds = [true]} : tensor<2x2xf32>, vector<2xf32>
    %2 = vector.transfer_read %arg3[%c0], %cst : tensor<1xf32>, vector<2xf32>
    %3 = arith.addf %2, %1 : vector<2xf32>
    %4 = vector.shuffle %3, %3 [1, 0] : vector<2xf32>, vector<2xf32>
    %5 = vector.transfer_write %4, %arg3[%c0] : vector<2xf32>, tensor<1xf32>
    scf.yield %5 : tensor<1xf32>
  }
  return %0 : tensor<1xf32>
}
