// RUN: mlir-opt %s -transform-interpreter \
// RUN:   -one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops' \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'memref.expand_shape' op invalid output shape provided at pos 1

// structured.flatten_elementwise: operands that disagree on static sizes give a
// tensor.expand_shape that bufferizes to invalid IR.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<1x1xf32>, %arg1: tensor<1x?xf32>) -> tensor<1x1xf32> {
  %0 = linalg.copy ins(%arg1 : tensor<1x?xf32>) outs(%arg0 : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
