// RUN: mlir-opt %s -loop-invariant-subset-hoisting | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected vector.transfer_read

// loop-invariant-subset-hoisting: a read and a write with different masks are
// hoisted.
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @kernel(%arg0: index, %arg1: tensor<2x2x4xf32>) -> tensor<2x2x4xf32> {
  %c1 = arith.constant 1 : index
  %cst = arith.constant 0.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %0 = vector.create_mask %c0, %c0 : vector<2x4xi1>
  %1 = scf.for %arg2 = %c0 to %c0 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2x2x4xf32>) {
    %2 = vector.transfer_read %arg3[%c0, %arg0, %c0], %cst, %0 {in_bounds = [true, true]} : tensor<2x2x4xf32>, vector<2x4xf32>
    %3 = vector.extract %2[1, 3] : f32 from vector<2x4xf32>
    %4 = arith.fptosi %3 : f32 to i32
    %5 = arith.sitofp %4 : i32 to f32
    %6 = vector.broadcast %5 : f32 to vector<2x4xf32>
    %7 = vector.transfer_write %6, %arg3[%c0, %arg0, %c0] {in_bounds = [true, true]} : vector<2x4xf32>, tensor<2x2x4xf32>
    scf.yield %7 : tensor<2x2x4xf32>
  }
  return %1 : tensor<2x2x4xf32>
}
