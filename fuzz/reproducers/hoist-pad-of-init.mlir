#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<2x2xi32>) outs(%arg1 : tensor<2xi32>) attrs =  {target0} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [1, 1] interchange = [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        %padded, %pad, %copy = transform.structured.pad %tiled_linalg_op pad_to_multiple_of [2] {copy_back_op = "none", nofold_flags = [0, 0], padding_dimensions = [0], padding_values = [1 : i32, 1 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        %1 = get_producer_of_operand %padded[1] : (!transform.any_op) -> !transform.any_op
        %2 = transform.structured.hoist_pad %1 by 1 loops : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
