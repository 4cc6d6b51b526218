module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(test-linalg-transform-patterns{test-swap-subtensor-padtensor})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x7x1xf32>, %arg1: tensor<1x1x7x1xf32>) -> tensor<1x1x7x1xf32> {
    %0 = linalg.copy {target0} ins(%arg0 : tensor<1x1x7x1xf32>) outs(%arg1 : tensor<1x1x7x1xf32>) -> tensor<1x1x7x1xf32>
    return %0 : tensor<1x1x7x1xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [3, 2, 3, 2] pad_to_multiple_of {padding_values = [1.000000e+00 : f32, 1.000000e+00 : f32, 1.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %padded tile_sizes [0, 1, 2, 0] interchange = [3, 2, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        transform.loop.unroll %loops#0 {factor = 2 : i64} : !transform.any_op
      }
      transform.yield 
    }
  }
}
