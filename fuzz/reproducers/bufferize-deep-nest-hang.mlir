#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d1, d5, d6, d7, d8)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(scf-for-loop-peeling{peel-front})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x2x1x2xf32>, %arg1: tensor<2x2x2x2x1xf32>) -> tensor<2x2x2x2x1xf32> {
    %cst = arith.constant 1.000000e+00 : f32
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg0 : tensor<2x2x2x1x2xf32>) outs(%arg1 : tensor<2x2x2x2x1xf32>) attrs =  {target0} {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %cst : f32
    } -> tensor<2x2x2x2x1xf32>
    return %0 : tensor<2x2x2x2x1xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops:7 = transform.structured.tile_using_for %0 tile_sizes [1, 1, 1, 1, 1, 0, 0, 1, 1] interchange = [2, 1, 8, 6, 4, 5, 3, 0, 7] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
