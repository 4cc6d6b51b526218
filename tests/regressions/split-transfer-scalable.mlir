// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: killed by SIGSEGV

// transform.apply_patterns crashes.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: f32, %arg1: memref<2x1xf32>, %arg2: tensor<1x1xf32>) {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg2[%c0, %c0], %arg0 : tensor<1x1xf32>, vector<2x[8]xf32>
  vector.transfer_write %0, %arg1[%c0, %c0] : vector<2x[8]xf32>, memref<2x1xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial
    } : !transform.any_op
    transform.yield
  }
}
