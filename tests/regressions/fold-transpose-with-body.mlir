// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found linalg.unpack

// transform.apply_patterns gives wrong values: result 0 at [0, 0, 0]: expected
// 0, got 1.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%{{[^%]*}}%[[ARG1:[^:]+]]:
// CHECK-NOT: linalg.unpack %{{.*}} outer_dims_perm = [2, 0, 1] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %[[ARG1]] : tensor<1x?x1x2x4xi32> -> tensor<?x2x1xi32>
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d1, d4, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, d5, d6)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
func.func @kernel(%arg0: tensor<1x?x2xi32>, %arg1: tensor<?x2x1xi32>, %arg2: tensor<1x1x1x1x4xi32>, %arg3: tensor<1x?x1x1x2xi32>, %arg4: tensor<1x?x1x2x4xi32>) -> tensor<?x2x1xi32> {
  %c1_i32 = arith.constant 1 : i32
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel", "parallel", "reduction", "parallel", "parallel"]} ins(%arg3, %arg2 : tensor<1x?x1x1x2xi32>, tensor<1x1x1x1x4xi32>) outs(%arg4 : tensor<1x?x1x2x4xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    linalg.yield %c1_i32 : i32
  } -> tensor<1x?x1x2x4xi32>
  %unpack = linalg.unpack %0 inner_dims_pos = [1, 2] inner_tiles = [2, 4] into %arg0 : tensor<1x?x1x2x4xi32> -> tensor<1x?x2xi32>
  %1 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%unpack : tensor<1x?x2xi32>) outs(%arg1 : tensor<?x2x1xi32>) {
  ^bb0(%in: i32, %out: i32):
    %2 = arith.subi %in, %in : i32
    linalg.yield %2 : i32
  } -> tensor<?x2x1xi32>
  return %1 : tensor<?x2x1xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_into_pack_and_unpack
    } : !transform.any_op
    transform.yield
  }
}
