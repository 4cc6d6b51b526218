#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x1x2xf32>, %arg1: tensor<2x1x2xf32>, %arg2: tensor<2x1x1xf32>) -> tensor<2x1x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<2x1x1xf32>, tensor<2x1x2xf32>) outs(%arg1 : tensor<2x1x2xf32>) attrs =  {target0} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<2x1x2xf32>
    return %0 : tensor<2x1x2xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.pack_greedily %0 matmul_packed_sizes = [2, 2, 2] matmul_inner_dims_order = [2, 1, 0] : (!transform.any_op) -> !transform.any_op
        %2 = get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
        %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) inner_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
