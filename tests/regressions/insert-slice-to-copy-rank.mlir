// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.copy' op expected operand #0 rank (2) to match the result rank of indexing_map (3)

// structured.insert_slice_to_copy: a rank-reducing insertion gives an invalid
// linalg.copy.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1xf32>) -> tensor<1x1x1xf32> {
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 0, 0] [1, 1, 1] [1, 1, 1] : tensor<1x1xf32> into tensor<1x1x1xf32>
  return %inserted_slice : tensor<1x1x1xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.insert_slice_to_copy %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
