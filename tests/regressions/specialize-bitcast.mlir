// RUN: mlir-opt %s -linalg-specialize-generic-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found linalg.matmul ins(%[[ARG0]], %[[ARG1]] : tensor<1x1xi32>, tensor<1x1xi32>) outs(%[[ARG2]] : tensor<1x1xf32>) -> te

// linalg-specialize-generic-ops: bitcasts become conversions when the op
// becomes a matmul.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]: {{[^%]*}}%[[ARG1:[^:]+]]: {{[^%]*}}%[[ARG2:[^:]+]]:
// CHECK-NOT: linalg.matmul ins(%[[ARG0]], %[[ARG1]] : tensor<1x1xi32>, tensor<1x1xi32>) outs(%[[ARG2]] : tensor<1x1xf32>) -> tensor<1x1xf32>
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg2 : tensor<1x1xf32>) {
  ^bb0(%in: i32, %in_0: i32, %out: f32):
    %1 = arith.bitcast %in : i32 to f32
    %2 = arith.bitcast %in_0 : i32 to f32
    %3 = arith.mulf %1, %2 : f32
    %4 = arith.addf %out, %3 : f32
    linalg.yield %4 : f32
  } -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
