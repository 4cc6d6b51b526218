#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(linalg-specialize-generic-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32, %arg1: tensor<2x1x2xi32>, %arg2: tensor<2x2x2xi32>) -> tensor<2x1x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<2x2x2xi32>, i32) outs(%arg1 : tensor<2x1x2xi32>) attrs =  {target0} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %out, %c1_i32 : i32
      linalg.yield %1 : i32
    } -> tensor<2x1x2xi32>
    return %0 : tensor<2x1x2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 reduction_dims = [3] by tile_sizes = [0, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
