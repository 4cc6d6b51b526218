// RUN: mlir-opt %s -test-linalg-data-layout-propagation | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found ub.poison

// test-linalg-data-layout-propagation pads the divisors with poison.
// CHECK-LABEL: func @kernel(
// CHECK-NOT: ub.poison
#map = affine_map<(d0) -> (d0)>
func.func @kernel(%packed: tensor<2x2xi32>, %divisors: tensor<3xi32>) -> tensor<3xi32> {
  %empty = tensor.empty() : tensor<3xi32>
  %plain = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [2] into %empty : tensor<2x2xi32> -> tensor<3xi32>
  %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%plain, %divisors : tensor<3xi32>, tensor<3xi32>) outs(%empty : tensor<3xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %quotient = arith.divsi %x, %y : i32
    linalg.yield %quotient : i32
  } -> tensor<3xi32>
  return %0 : tensor<3xi32>
}
