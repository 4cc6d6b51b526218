// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.generic' op expected operand #0 rank (0) to match the result rank of indexing_map (1)

// structured.flatten_elementwise: an operand that is permuted is collapsed to
// rank 0.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
func.func @kernel(%arg0: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
  %c1_i32 = arith.constant 1 : i32
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<1x1x1xi32>) {
  ^bb0(%out: i32):
    linalg.yield %c1_i32 : i32
  } -> tensor<1x1x1xi32>
  return %0 : tensor<1x1x1xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
