// RUN: mlir-opt %s -test-linalg-data-layout-propagation | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found 9223372036854775808

// test-linalg-data-layout-propagation pads the init by the marker of a dynamic
// size, in place of the size.
// CHECK-NOT: 9223372036854775808
#map = affine_map<(d0) -> (d0)>
func.func @kernel(%whole: tensor<?xf32>, %init: tensor<?xf32>, %at: index, %n: index) -> tensor<?xf32> {
  %part = tensor.extract_slice %whole[%at] [%n] [1] : tensor<?xf32> to tensor<?xf32>
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%part : tensor<?xf32>) outs(%init : tensor<?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %sum = arith.addf %in, %out : f32
    linalg.yield %sum : f32
  } -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
