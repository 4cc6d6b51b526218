module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2xi32>, %arg1: tensor<2x1x2xi32>) -> tensor<2x1x2xi32> {
    %c-3_i32 = arith.constant -3 : i32
    %pack = linalg.pack %arg0 padding_value(%c-3_i32 : i32) inner_dims_pos = [1] inner_tiles = [2] into %arg1 {target1} : tensor<2x2xi32> -> tensor<2x1x2xi32>
    return %pack : tensor<2x1x2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [4, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield
    }
  }
}
