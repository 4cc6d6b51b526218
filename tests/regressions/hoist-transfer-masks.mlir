// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected vector.transfer_read

// structured.hoist_redundant_vector_transfers: a read and a write with
// different masks are hoisted.
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @kernel(%arg0: memref<2xf32>) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant 1.100000e+01 : f32
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c1 : vector<2xi1>
  scf.for %arg1 = %c0 to %c2 step %c1 {
    %1 = vector.transfer_read %arg0[%c0], %cst {in_bounds = [true]} : memref<2xf32>, vector<2xf32>
    %2 = vector.shuffle %1, %1 [1, 0] : vector<2xf32>, vector<2xf32>
    vector.transfer_write %2, %arg0[%c0], %0 {in_bounds = [true]} : vector<2xf32>, memref<2xf32>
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
