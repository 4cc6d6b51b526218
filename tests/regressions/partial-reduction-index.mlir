// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 4 ), got ( 2 )

// structured.tile_reduction_using_for: linalg.index is not shifted by the
// tile's offset.
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @kernel(%arg0: tensor<3xi32>, %arg1: tensor<i32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<3xi32>) outs(%arg1 : tensor<i32>) {
  ^bb0(%in: i32, %out: i32):
    %1 = linalg.index 0 : index
    %2 = arith.index_cast %1 : index to i32
    %3 = arith.addi %out, %2 : i32
    linalg.yield %3 : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<3xi32>
  %cst_0 = arith.constant dense<1> : tensor<i32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<3xi32>, tensor<i32>) -> tensor<i32>
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[], %c0_i32 : tensor<i32>, vector<i32>
  // CHECK: ( 4 )
  vector.print %1 : vector<i32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 reduction_dims = [0] by tile_sizes = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
