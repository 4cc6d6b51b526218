// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 2 ) ), got ( ( 1 ) )

// structured.fuse: the fill of an accumulator moves into a tiled reduction
// loop.
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
func.func @kernel(%arg0: tensor<1x2x1xi32>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %c1_i32 = arith.constant 1 : i32
  %c0_i32 = arith.constant 0 : i32
  %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg1 : tensor<1x1xi32>) -> tensor<1x1xi32>
  %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0 : tensor<1x2x1xi32>) outs(%0 : tensor<1x1xi32>) {
  ^bb0(%in: i32, %out: i32):
    %2 = arith.addi %out, %c1_i32 : i32
    linalg.yield %2 : i32
  } -> tensor<1x1xi32>
  return %1 : tensor<1x1xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<1x2x1xi32>
  %cst_0 = arith.constant dense<1> : tensor<1x1xi32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<1x2x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : tensor<1x1xi32>, vector<1x1xi32>
  // CHECK: ( ( 2 ) )
  vector.print %1 : vector<1x1xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops:3 = transform.structured.fuse %0 tile_sizes [1, 1, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
