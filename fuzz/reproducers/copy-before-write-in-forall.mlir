module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "one-shot-bufferize{bufferize-function-boundaries copy-before-write}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x1xf32>, %arg1: tensor<2x1xf32>) -> tensor<2x1xf32> {
    %cst = arith.constant 1.000000e+00 : f32
    %0 = linalg.fill {target0} ins(%cst : f32) outs(%arg1 : tensor<2x1xf32>) -> tensor<2x1xf32>
    %1 = linalg.copy {target1} ins(%0 : tensor<2x1xf32>) outs(%arg0 : tensor<2x1xf32>) -> tensor<2x1xf32>
    return %1 : tensor<2x1xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        %fused_consumer, %result_loops = transform.test.fuse_consumer %1 into(%forall_op) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
