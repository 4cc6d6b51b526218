// RUN: mlir-opt %s -linalg-specialize-generic-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found linalg.batch_matmul ins(%[[ARG2]], %[[ARG0]] : tensor<1x1x1xf32>, tensor<1x1x1xf32>) outs(%[[ARG1]] : tensor<1x1x1

// linalg-specialize-generic-ops: a negation or an absolute value in the body is
// lost when the op becomes a matmul.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]: {{[^%]*}}%[[ARG1:[^:]+]]: {{[^%]*}}%[[ARG2:[^:]+]]:
// CHECK-NOT: linalg.batch_matmul ins(%[[ARG2]], %[[ARG0]] : tensor<1x1x1xf32>, tensor<1x1x1xf32>) outs(%[[ARG1]] : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1x1xf32>, %arg2: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<1x1x1xf32>, tensor<1x1x1xf32>) outs(%arg1 : tensor<1x1x1xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    %1 = arith.mulf %in, %in_0 : f32
    %2 = arith.negf %1 : f32
    %3 = arith.addf %out, %2 : f32
    linalg.yield %3 : f32
  } -> tensor<1x1x1xf32>
  return %0 : tensor<1x1x1xf32>
}
