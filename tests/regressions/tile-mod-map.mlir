// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ) )

// structured.tile_using_for: a mod access gets a slice of the wrong offset and
// size.
#map = affine_map<(d0, d1, d2) -> (d0 mod 6, d1, 1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<7x1x1xi32>, %arg1: tensor<6x1x2xi32>) -> tensor<7x1x1xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<6x1x2xi32>) outs(%arg0 : tensor<7x1x1xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<7x1x1xi32>
  return %0 : tensor<7x1x1xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<7x1x1xi32>
  %cst_0 = arith.constant dense<1> : tensor<6x1x2xi32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<7x1x1xi32>, tensor<6x1x2xi32>) -> tensor<7x1x1xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true]} : tensor<7x1x1xi32>, vector<7x1x1xi32>
  // CHECK: ( ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ) )
  vector.print %1 : vector<7x1x1xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops:2 = transform.structured.fuse %0 tile_sizes [4, 1, 0] interchange [1, 2, 0] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
