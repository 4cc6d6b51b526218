// RUN: mlir-opt %s -transform-interpreter -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: slice along dimension 3 runs out-of-bounds: 1 >= 1

// structured.tile_reduction_using_forall: with tile sizes, a partial result is
// sliced at an offset beyond its size.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1, d2, d3) -> (d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<2xi32>, %arg1: tensor<2x1x2xi32>) -> tensor<2x1x2xi32> {
  %c1_i32 = arith.constant 1 : i32
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0 : tensor<2xi32>) outs(%arg1 : tensor<2x1x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    %1 = arith.addi %out, %c1_i32 : i32
    linalg.yield %1 : i32
  } -> tensor<2x1x2xi32>
  return %0 : tensor<2x1x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 reduction_dims = [3] by tile_sizes = [0, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
