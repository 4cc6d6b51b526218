// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected vector.transfer_read

// structured.hoist_redundant_vector_transfers: an access is hoisted out of a
// loop that never runs.
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @kernel(%arg0: index, %arg1: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %c1 = arith.constant 1 : index
  scf.for %arg2 = %c0 to %c0 step %c1 {
    %0 = vector.transfer_read %arg1[%arg0], %c0_i32 {in_bounds = [true]} : memref<1xi32>, vector<1xi32>
    vector.transfer_write %0, %arg1[%arg0] {in_bounds = [true]} : vector<1xi32>, memref<1xi32>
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
