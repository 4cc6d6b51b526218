// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected scf.if

// transform.structured.hoist_redundant_vector_transfers gives wrong values:
// argument 0 at [0]: expected 1, got 2.
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
// CHECK: scf.if
func.func @kernel(%arg0: memref<2xf32>) {
  %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant 1.100000e+01 : f32
  scf.for %arg1 = %c0 to %c1 step %c1 {
    %0 = vector.transfer_read %arg0[%c0], %cst_0 {in_bounds = [true]} : memref<2xf32>, vector<2xf32>
    %1 = arith.addf %0, %cst : vector<2xf32>
    %2 = arith.cmpi ne, %c1, %c1 : index
    scf.if %2 {
      vector.transfer_write %1, %arg0[%c0] {in_bounds = [true]} : vector<2xf32>, memref<2xf32>
    }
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
