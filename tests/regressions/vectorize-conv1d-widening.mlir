// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.outerproduct' op failed to verify that lhs operand and result have same element type

// structured.vectorize_children_and_apply_patterns: a 1-D convolution that
// widens its operands gives an invalid vector.outerproduct.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<1xi32>, %arg1: memref<1xi32>, %arg2: memref<1xi64>) {
  linalg.conv_1d ins(%arg0, %arg1 : memref<1xi32>, memref<1xi32>) outs(%arg2 : memref<1xi64>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 {disable_multi_reduction_to_contract_patterns} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
