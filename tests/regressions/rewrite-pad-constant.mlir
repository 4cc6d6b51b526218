// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'arith.constant' op attribute 'value' failed to satisfy constraint: TypedAttr instance

// structured.rewrite_in_destination_passing_style: the padding value becomes an
// arith.constant without a value.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<1x1x1xf32>) -> tensor<1x?x1xf32> {
  %cst = arith.constant 1.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[0, %c0, 0] high[0, 0, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index):
    tensor.yield %cst : f32
  } : tensor<1x1x1xf32> to tensor<1x?x1xf32>
  return %padded : tensor<1x?x1xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
