// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1, 2, 2, 1 ) ), got ( ( 1, 1, 2, 2, 2 ) )

// structured.tile_using_for: each tile restarts a floordiv access.
#map = affine_map<(d0, d1) -> (d0 floordiv 2, d1, 0)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
func.func @kernel(%arg0: tensor<5x1x1xf32>, %arg1: tensor<1x5xf32>) -> tensor<1x5xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<5x1x1xf32>) outs(%arg1 : tensor<1x5xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<1x5xf32>
  return %0 : tensor<1x5xf32>
}
func.func @main() {
  %cst = arith.constant dense<[[[1.000000e+00]], [[2.000000e+00]], [[1.000000e+00]], [[2.000000e+00]], [[1.000000e+00]]]> : tensor<5x1x1xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : tensor<1x5xf32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<5x1x1xf32>, tensor<1x5xf32>) -> tensor<1x5xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0], %cst_1 {in_bounds = [true, true]} : tensor<1x5xf32>, vector<1x5xf32>
  // CHECK: ( ( 1, 1, 2, 2, 1 ) )
  vector.print %1 : vector<1x5xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [3, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
