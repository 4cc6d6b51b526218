module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(loop-invariant-subset-hoisting)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x3x3xf32>, %arg1: tensor<1x1x3xf32>, %arg2: tensor<1x1x1x3xf32>) -> tensor<1x1x1x3xf32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>, target0} ins(%arg0, %arg1 : tensor<1x1x3x3xf32>, tensor<1x1x3xf32>) outs(%arg2 : tensor<1x1x1x3xf32>) -> tensor<1x1x1x3xf32>
    return %0 : tensor<1x1x1x3xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops:4 = transform.structured.tile_using_for %0 tile_sizes [1, 0, 1, 2, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
        %tiled_linalg_op_0, %loops_1:3 = transform.structured.tile_using_for %tiled_linalg_op tile_sizes [1, 2, 0, 0, 0, 1] interchange = [0, 1, 3, 5, 4, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
        %tiled_linalg_op_2, %loops_3:2 = transform.structured.tile_using_for %tiled_linalg_op_0 tile_sizes [0, 0, 1, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        %1 = transform.structured.decompose %tiled_linalg_op_2 : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
