// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected vector.transfer_read

// structured.hoist_redundant_vector_transfers: a read and a write are hoisted
// past an access through arith.select.
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @kernel(%arg0: memref<1x1xi32>, %arg1: memref<1x1xi32>, %arg2: i1) {
  %cst = arith.constant dense<1> : vector<1xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  scf.for %arg3 = %c0 to %c2 step %c1 {
    %0 = arith.select %arg2, %arg1, %arg0 : memref<1x1xi32>
    %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 : memref<1x1xi32>, vector<1xi32>
    %2 = arith.addi %cst, %1 : vector<1xi32>
    vector.transfer_write %2, %arg0[%c0, %c0] {in_bounds = [true]} : vector<1xi32>, memref<1x1xi32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
