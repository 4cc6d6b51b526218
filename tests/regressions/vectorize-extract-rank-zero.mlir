// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.gather' op operand #2 must be vector of integer or index values, but got 'index'

// structured.vectorize_children_and_apply_patterns: a tensor.extract in an op
// without loops gives an invalid vector.gather.
// CHECK-LABEL: func @kernel(
#map = affine_map<() -> ()>
func.func @kernel(%arg0: tensor<1xf32>, %arg1: tensor<f32>) -> tensor<f32> {
  %c0 = arith.constant 0 : index
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg1 : tensor<f32>) {
  ^bb0(%out: f32):
    %extracted = tensor.extract %arg0[%c0] : tensor<1xf32>
    linalg.yield %extracted : f32
  } -> tensor<f32>
  return %0 : tensor<f32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 {vectorize_nd_extract} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
