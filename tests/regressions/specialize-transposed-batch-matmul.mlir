// RUN: mlir-opt %s -linalg-specialize-generic-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found linalg.batch_matmul ins(%[[ARG0]], %[[ARG1]] : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%[[ARG2]] : tensor<2x2x2

// linalg-specialize-generic-ops: a transposed operand is lost when a generic op
// becomes a batch_matmul.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]: {{[^%]*}}%[[ARG1:[^:]+]]: {{[^%]*}}%[[ARG2:[^:]+]]:
// CHECK-NOT: linalg.batch_matmul ins(%[[ARG0]], %[[ARG1]] : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%[[ARG2]] : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    %1 = arith.mulf %in, %in_0 : f32
    %2 = arith.addf %out, %1 : f32
    linalg.yield %2 : f32
  } -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}
