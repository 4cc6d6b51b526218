#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    @script1],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 1, 1, 2>, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, shape = array<i64: 1, 1, 2>, values = array<i64: 1>},
    {argument = 3, shape = array<i64: 1, 2, 1>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x?x2xi32>, %arg1: tensor<1x2x2xi32>, %arg2: tensor<1x?x2xi32>, %arg3: tensor<?x2x1xi32>) -> tensor<?x2x1xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x?x2xi32>, tensor<1x2x2xi32>) outs(%arg2 : tensor<1x?x2xi32>) attrs =  {target0} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<1x?x2xi32>
    %1 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<1x?x2xi32>) outs(%arg3 : tensor<?x2x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      %2 = arith.subi %in, %in : i32
      linalg.yield %2 : i32
    } -> tensor<?x2x1xi32>
    return %1 : tensor<?x2x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.pack_greedily %0 matmul_packed_sizes = [2, 4, 3] matmul_inner_dims_order = [1, 2, 0] : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.tensor.fold_into_pack_and_unpack
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
