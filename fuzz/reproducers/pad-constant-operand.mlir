#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x4x1xi32>) -> tensor<1x4x1xi32> {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<3> : tensor<1x4x1xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst : tensor<1x4x1xi32>) outs(%arg0 : tensor<1x4x1xi32>) attrs =  {target0} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<1x4x1xi32>
    return %0 : tensor<1x4x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [4, 3] {copy_back_op = "none", nofold_flags = [0, 1, 1], padding_dimensions = [0, 1], padding_values = [1 : i32, 1 : i32, 1 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
