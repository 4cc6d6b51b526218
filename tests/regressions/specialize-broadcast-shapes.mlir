// RUN: mlir-opt %s -linalg-specialize-generic-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.broadcast' op input dim 0 should match init dim 0. input: 1, init: -9223372036854775808

// linalg-specialize-generic-ops: operands that disagree on static sizes give an
// invalid linalg.broadcast.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<?x1x1xi32>) -> tensor<?x1x1xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1xi32>) outs(%arg1 : tensor<?x1x1xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<?x1x1xi32>
  return %0 : tensor<?x1x1xi32>
}
