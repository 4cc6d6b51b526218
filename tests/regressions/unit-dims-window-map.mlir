// RUN: mlir-opt %s -linalg-fold-unit-extent-dims | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.generic' op inferred input/output operand #1 has shape's dimension #0 to be 3, but found 2

// linalg-fold-unit-extent-dims: a window of one position becomes a plain
// access, though its operand is longer.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @kernel(%arg0: memref<2x3x2xf32>, %arg1: memref<2xf32>, %arg2: memref<2x1x2xf32>) {
  %cst = arith.constant 1.000000e+00 : f32
  linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<2x3x2xf32>, memref<2xf32>) outs(%arg2 : memref<2x1x2xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    linalg.yield %cst : f32
  }
  return
}
