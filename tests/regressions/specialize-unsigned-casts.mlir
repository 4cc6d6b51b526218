// RUN: mlir-opt %s -linalg-specialize-generic-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found linalg.batch_matmul ins(%[[ARG1]], %[[ARG0]] : tensor<1x1x1xi32>, tensor<1x1x1xi32>) outs(%[[ARG2]] : tensor<1x1x1

// linalg-specialize-generic-ops: unsigned extensions become signed when the op
// becomes a matmul.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]: {{[^%]*}}%[[ARG1:[^:]+]]: {{[^%]*}}%[[ARG2:[^:]+]]:
// CHECK-NOT: linalg.batch_matmul ins(%[[ARG1]], %[[ARG0]] : tensor<1x1x1xi32>, tensor<1x1x1xi32>) outs(%[[ARG2]] : tensor<1x1x1xi64>) -> tensor<1x1x1xi64>
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<1x1x1xi64>) -> tensor<1x1x1xi64> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<1x1x1xi32>, tensor<1x1x1xi32>) outs(%arg2 : tensor<1x1x1xi64>) {
  ^bb0(%in: i32, %in_0: i32, %out: i64):
    %1 = arith.extui %in : i32 to i64
    %2 = arith.extui %in_0 : i32 to i64
    %3 = arith.muli %1, %2 : i64
    %4 = arith.addi %out, %3 : i64
    linalg.yield %4 : i64
  } -> tensor<1x1x1xi64>
  return %0 : tensor<1x1x1xi64>
}
