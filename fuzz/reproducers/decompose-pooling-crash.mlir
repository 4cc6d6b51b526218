module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "one-shot-bufferize{bufferize-function-boundaries}",
    @script1],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x5x2xi32>, %arg1: tensor<2x1xi32>, %arg2: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
    %0 = linalg.pooling_nchw_max {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>, target0} ins(%arg0, %arg1 : tensor<1x1x5x2xi32>, tensor<2x1xi32>) outs(%arg2 : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
    return %0 : tensor<1x1x2x2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops:3 = transform.structured.tile_using_for %0 tile_sizes [0, 2, 1, 1, 0, 0] interchange = [0, 5, 4, 1, 3, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
        %1 = transform.structured.decompose %tiled_linalg_op : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match interface{LinalgOp} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.convert_to_loops %0 : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
