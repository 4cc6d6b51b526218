// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::transform::FuseIntoContainingOp::apply

// structured.fuse_into_containing_op: a crash on a producer that is also
// returned.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<1x1x2xi32>, %arg1: tensor<2x2xi32>) -> (tensor<2x2xi32>, tensor<1x1x2xi32>) {
  %c1_i32 = arith.constant 1 : i32
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg1 : tensor<2x2xi32>) {
  ^bb0(%out: i32):
    linalg.yield %c1_i32 : i32
  } -> tensor<2x2xi32>
  %1 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<2x2xi32>) outs(%arg0 : tensor<1x1x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<1x1x2xi32>
  return %0, %1 : tensor<2x2xi32>, tensor<1x1x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1:2 = transform.split_handle %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %1#1 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %2 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %3:2 = transform.split_handle %2 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %3#0 into %loops : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
