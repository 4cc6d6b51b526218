// RUN: timeout --foreground -s KILL 5 mlir-opt %s -transform-interpreter | FileCheck %s
// UNSUPPORTED: system-windows
// XFAIL: *
// FAILS-WITH: mlir-opt: killed by SIGKILL

// apply_patterns.vector.split_transfer_full_partial: it never ends on a write
// of lower rank than its buffer.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<1x1xi32>) {
  %cst = arith.constant dense<1> : vector<2xi32>
  %c0 = arith.constant 0 : index
  vector.transfer_write %cst, %arg0[%c0, %c0] : vector<2xi32>, memref<1x1xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
    } : !transform.any_op
    transform.yield
  }
}
