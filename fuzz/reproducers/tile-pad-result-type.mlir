module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1xf32>) -> tensor<?xf32> {
    %cst = arith.constant -2.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0] high[%c0] {
    ^bb0(%arg1: index):
      tensor.yield %cst : f32
    } {target0} : tensor<1xf32> to tensor<?xf32>
    return %padded : tensor<?xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield
    }
  }
}
