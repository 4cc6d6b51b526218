module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x2xi32>) -> tensor<2xi32> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<1x2xi32> into tensor<2xi32>
    %0 = linalg.copy {target0} ins(%collapsed : tensor<2xi32>) outs(%collapsed : tensor<2xi32>) -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1] interchange = [0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
