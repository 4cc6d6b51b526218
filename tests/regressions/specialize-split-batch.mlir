// RUN: mlir-opt %s -linalg-specialize-generic-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.batch_matmul' op expected operand #0 rank (4) to match the result rank of indexing_map (3)

// linalg-specialize-generic-ops: a contraction with two batch dimensions
// becomes a batch_matmul.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d2)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
func.func @kernel(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x1x1xi32>, %arg2: tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) outs(%arg1 : tensor<1x1x1x1xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    %1 = arith.muli %in, %in_0 : i32
    %2 = arith.addi %out, %1 : i32
    linalg.yield %2 : i32
  } -> tensor<1x1x1x1xi32>
  return %0 : tensor<1x1x1x1xi32>
}
