// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected vector.transfer_read

// structured.hoist_redundant_vector_transfers: lanes out of bounds carry values
// from trip to trip, in place of the padding.
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @kernel(%arg0: memref<1xi32>, %arg1: memref<1x2xi32>) {
  %cst = arith.constant dense<1> : vector<2xi32>
  %c0 = arith.constant 0 : index
  %c11_i32 = arith.constant 11 : i32
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  scf.for %arg2 = %c0 to %c2 step %c1 {
    %0 = vector.transfer_read %arg0[%c0], %c11_i32 : memref<1xi32>, vector<2xi32>
    %1 = arith.addi %0, %cst : vector<2xi32>
    vector.transfer_write %0, %arg1[%c0, %c0] {in_bounds = [true]} : vector<2xi32>, memref<1x2xi32>
    vector.transfer_write %1, %arg0[%c0] : vector<2xi32>, memref<1xi32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
