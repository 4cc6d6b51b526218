// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: type of return operand 0 ('tensor<1xf32>') doesn't match function result type ('tensor<?xf32>') in function @kernel

// structured.tile_using_for: a tensor.pad whose constant padding is a value
// changes its type.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<1xf32>) -> tensor<?xf32> {
  %cst = arith.constant -2.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[0] high[%c0] {
  ^bb0(%arg1: index):
    tensor.yield %cst : f32
  } : tensor<1xf32> to tensor<?xf32>
  return %padded : tensor<?xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
