// RUN: mlir-opt %s -buffer-deallocation-pipeline | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.generic' op expected operand #0 rank (3) to match the result rank of indexing_map (2)

// memref.subview canonicalization: folding constants into a subview with a
// strided unit dimension changes its rank.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1) -> (d0, d1)>
func.func @kernel(%arg0: memref<2x2x2xf32>, %arg1: memref<2x1xf32>) {
  %cst = arith.constant 1.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[0, %c0, %c0] [2, 1, 1] [1, 2, 1] : memref<2x2x2xf32> to memref<2x1xf32, strided<[4, 4], offset: ?>>
  linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview : memref<2x1xf32, strided<[4, 4], offset: ?>>) outs(%arg1 : memref<2x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %cst : f32
  }
  return
}
