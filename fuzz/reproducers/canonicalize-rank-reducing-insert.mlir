#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x1x3xi32>, %arg1: tensor<1x1x1x3xi32>) -> tensor<1x1x1x3xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0 : tensor<1x1x1x3xi32>) outs(%arg1 : tensor<1x1x1x3xi32>) attrs =  {target0} {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.addi %out, %c1_i32 : i32
      linalg.yield %1 : i32
    } -> tensor<1x1x1x3xi32>
    return %0 : tensor<1x1x1x3xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %transformed, %loops:3 = transform.structured.fuse %0 tile_sizes [1, 0, 1, 2, 0, 0, 0] interchange [5, 4, 6, 0, 2, 1, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
        %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %transformed reduction_dims = [4, 6] by num_threads = [0, 0, 0, 0, 1, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
