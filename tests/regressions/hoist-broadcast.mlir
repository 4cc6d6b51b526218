// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected arith.addi

// structured.hoist_redundant_vector_broadcasts: the body of the loop reads the
// initial value, in place of the carried one.
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
// CHECK: arith.addi
func.func @kernel() -> i32 {
  %cst = arith.constant dense<1> : vector<1xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = scf.for %arg0 = %c0 to %c2 step %c1 iter_args(%arg1 = %cst) -> (vector<1xi32>) {
    %2 = vector.extract %arg1[0] : i32 from vector<1xi32>
    %3 = arith.addi %2, %2 : i32
    %4 = vector.broadcast %3 : i32 to vector<1xi32>
    scf.yield %4 : vector<1xi32>
  }
  %1 = vector.extract %0[0] : i32 from vector<1xi32>
  return %1 : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
