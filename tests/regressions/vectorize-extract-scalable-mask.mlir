// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.mask' op expects a 'vector<[4]xi1>' mask for the maskable operation

// structured.vectorize: a scalably vectorized tensor.extract gets a mask of the
// wrong type.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1) -> (d0, d1)>
func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %c1_i32 = arith.constant 1 : i32
  %0:2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} outs(%arg2, %arg0 : tensor<1x1xi32>, tensor<1x1xi32>) {
  ^bb0(%out: i32, %out_0: i32):
    %1 = linalg.index 1 : index
    %extracted = tensor.extract %arg1[%1] : tensor<1xi32>
    linalg.yield %extracted, %c1_i32 : i32, i32
  } -> (tensor<1x1xi32>, tensor<1x1xi32>)
  return %0#1 : tensor<1x1xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %tiled_linalg_op_0, %loops_1 = transform.structured.tile_using_for %tiled_linalg_op tile_sizes [0, 1] interchange = [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %transformed, %loops_2:2 = transform.structured.fuse %tiled_linalg_op_0 tile_sizes [1, 1] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %tiled_linalg_op_3, %loops_4:2 = transform.structured.tile_using_for %transformed tile_sizes [1, [1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.structured.vectorize %tiled_linalg_op_3 vector_sizes [1, [4]] {vectorize_nd_extract} : !transform.any_op
    transform.yield
  }
}
