// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::transform::HoistPadOp::applyToOne

// structured.hoist_pad: a crash on the padding of an accumulator of rank 0.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @kernel(%arg0: tensor<1xi32>, %arg1: tensor<i32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<1xi32>) outs(%arg1 : tensor<i32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %out : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %padded, %pad, %copy = transform.structured.pad %tiled_linalg_op {copy_back_op = "linalg.copy", nofold_flags = [0, 1], padding_values = [1 : i32, 1 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %1 = transform.get_producer_of_operand %padded[1] : (!transform.any_op) -> !transform.any_op
    %2 = transform.structured.hoist_pad %1 by 1 loops : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
