// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 1

// structured.hoist_pad: the packed tensor lacks a dynamic size.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
func.func @kernel(%arg0: tensor<1x1xf16>, %arg1: tensor<1x1xf16>) -> tensor<1x1xf16> {
  %cst = arith.constant 1.000000e+00 : f16
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0 : tensor<1x1xf16>) outs(%arg1 : tensor<1x1xf16>) {
  ^bb0(%in: f16, %out: f16):
    linalg.yield %cst : f16
  } -> tensor<1x1xf16>
  return %0 : tensor<1x1xf16>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg1 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:3 = transform.structured.tile_using_for %0 tile_sizes [2, 1, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      %padded, %pad, %copy = transform.structured.pad %tiled_linalg_op pad_to_multiple_of [2] {copy_back_op = "none", nofold_flags = [0, 1], padding_dimensions = [1], padding_values = [1.000000e+00 : f16, 1.000000e+00 : f16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %1 = get_producer_of_operand %padded[0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.hoist_pad %1 by 1 loops : (!transform.any_op) -> !transform.any_op
    }
    transform.yield
  }
}
