// RUN: mlir-opt %s -loop-invariant-subset-hoisting | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected vector.transfer_read

// loop-invariant-subset-hoisting: an access is hoisted out of a loop that never
// runs.
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @kernel(%arg0: index, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %c0_i32 = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg2 = %c0 to %c0 step %c1 iter_args(%arg3 = %arg1) -> (tensor<1xi32>) {
    %1 = vector.transfer_read %arg3[%arg0], %c0_i32 {in_bounds = [true]} : tensor<1xi32>, vector<1xi32>
    %2 = vector.transfer_write %1, %arg3[%arg0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32>
    scf.yield %2 : tensor<1xi32>
  }
  return %0 : tensor<1xi32>
}
