module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %cst = arith.constant -1.000000e+00 : f32
    %0 = linalg.fill {target1} ins(%cst : f32) outs(%arg0 : tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        %low_size, %high_size, %split_point = transform.structured.multitile_sizes %tiled_op {dimension = 0 : i64, target_size = 3 : i64} : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
