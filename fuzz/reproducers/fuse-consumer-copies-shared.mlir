#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "one-shot-bufferize{bufferize-function-boundaries}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.fill {target0} ins(%c1_i32 : i32) outs(%arg0 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0, %0 : tensor<2x2x2xi32>, tensor<2x2x2xi32>) outs(%arg1 : tensor<2x2x2xi32>) attrs =  {target1} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<2x2x2xi32>
    return %1 : tensor<2x2x2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        %fused_consumer, %result_loops = transform.test.fuse_consumer %1 into(%forall_op) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
