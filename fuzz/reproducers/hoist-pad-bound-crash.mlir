module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x2x1xf32>, %arg1: tensor<1x2x1xf32>) -> tensor<1x2x1xf32> {
    %0 = linalg.copy {target0} ins(%arg0 : tensor<1x2x1xf32>) outs(%arg1 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
    return %0 : tensor<1x2x1xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [7, 1, 5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %tiled_op tile_sizes [0, 1, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        %padded, %pad, %copy = transform.structured.pad %tiled_linalg_op pad_to_multiple_of [2] {copy_back_op = "linalg.copy", nofold_flags = [1, 0], padding_dimensions = [1], padding_values = [1.000000e+00 : f32, 1.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        %1 = get_producer_of_operand %padded[0] : (!transform.any_op) -> !transform.any_op
        %2 = transform.structured.hoist_pad %1 by 1 loops : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
