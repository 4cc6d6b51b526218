// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.generic' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 5, but foun

// structured.tile_using_for: a decreasing access gets a slice of the wrong
// offset and size.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1) -> (d0, -d1 + 4)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
func.func @kernel(%arg0: tensor<1x5xf32>, %arg1: tensor<5x1xf32>) -> tensor<5x1xf32> {
  %cst = arith.constant 1.000000e+00 : f32
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x5xf32>) outs(%arg1 : tensor<5x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %cst : f32
  } -> tensor<5x1xf32>
  return %0 : tensor<5x1xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [1, 5] interchange = [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
