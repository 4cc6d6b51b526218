// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.batch_matvec' op inferred input/output operand #1 has shape's dimension #0 to be 4, but found 2

// structured.convert_conv2d_to_img2col: a depthwise convolution with a batch
// gives an invalid linalg.batch_matvec.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<2x2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x1x1x2xf32>) -> tensor<2x1x1x2xf32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x2x2x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x1x1x2xf32>) -> tensor<2x1x1x2xf32>
  return %0 : tensor<2x1x1x2xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
