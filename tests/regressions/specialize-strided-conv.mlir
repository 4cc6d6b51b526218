// RUN: mlir-opt %s -linalg-specialize-generic-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found linalg.conv_1d ins

// linalg-specialize-generic-ops gives wrong values: argument 1 at [1]: expected
// 5, got 6.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]: {{[^%]*}}%[[ARG1:[^:]+]]: {{[^%]*}}%[[ARG2:[^:]+]]:
// CHECK-NOT: linalg.conv_1d ins(%[[ARG2]], %[[ARG0]] : memref<4xf32>, memref<2xf32>) outs(%[[ARG1]] : memref<2xf32>)
#map = affine_map<(d0, d1) -> (d0 * 2 + d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @kernel(%arg0: memref<2xf32>, %arg1: memref<2xf32>, %arg2: memref<4xf32>) {
  linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg2, %arg0 : memref<4xf32>, memref<2xf32>) outs(%arg1 : memref<2xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    %0 = arith.mulf %in, %in_0 : f32
    %1 = arith.addf %out, %0 : f32
    linalg.yield %1 : f32
  }
  return
}
