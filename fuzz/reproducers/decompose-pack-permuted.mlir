module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(test-linalg-transform-patterns{test-decompose-linalg-pack})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: f32, %arg1: tensor<1x1x1x4x4xf32>, %arg2: tensor<4x1x1xf32>) -> tensor<1x1x1x4x4xf32> {
    %pack = linalg.pack %arg2 padding_value(%arg0 : f32) outer_dims_perm = [0, 2, 1] inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %arg1 {target0} : tensor<4x1x1xf32> -> tensor<1x1x1x4x4xf32>
    return %pack : tensor<1x1x1x4x4xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1, 0] interchange = [0, 2, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
