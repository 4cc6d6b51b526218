// RUN: mlir-opt %s -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected scf.for

// canonicalize introduces a memory error: 'tensor.extract_slice' at offsets [0,
// 0, 1], sizes [1, 1, 2] and strides [1, 1, 1] exceed a source of sizes [1, 1,
// 2].
// CHECK-LABEL: func @kernel(
// CHECK: tensor.extract_slice
// CHECK: scf.for
#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1x2xf32>) -> tensor<1x1x1xf32> {
  %c1 = arith.constant 1 : index
  %cst = arith.constant 1.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %extracted_slice = tensor.extract_slice %arg1[0, 0, %c0] [1, 1, %c2] [1, 1, 1] : tensor<1x1x2xf32> to tensor<1x1x?xf32>
  %0 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %extracted_slice) -> (tensor<1x1x?xf32>) {
    %extracted_slice_0 = tensor.extract_slice %arg1[0, 0, %c1] [1, 1, %c0] [1, 1, 1] : tensor<1x1x2xf32> to tensor<1x1x?xf32>
    scf.yield %extracted_slice_0 : tensor<1x1x?xf32>
  }
  %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%0 : tensor<1x1x?xf32>) outs(%arg0 : tensor<1x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %cst : f32
  } -> tensor<1x1x1xf32>
  return %1 : tensor<1x1x1xf32>
}
