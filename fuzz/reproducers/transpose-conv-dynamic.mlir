module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32, %arg1: tensor<1x1x1x1xi32>, %arg2: tensor<1x2x2x1xi32>, %arg3: tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32> {
    %0 = linalg.conv_2d_nhwc_fhwc_q {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>, target0} ins(%arg2, %arg3, %arg0, %arg0 : tensor<1x2x2x1xi32>, tensor<1x1x1x1xi32>, i32, i32) outs(%arg1 : tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
    return %0 : tensor<1x1x1x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 2, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        %1 = transform.structured.transpose_conv2d %transformed : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
