#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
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
  func.func @kernel(%arg0: vector<4x4xi32>, %arg1: vector<4x4xi32>) -> vector<4x1xi32> {
    %0 = vector.constant_mask [2, 1, 4] : vector<4x4x4xi1>
    %1 = vector.mask %0 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<4x4xi32>, vector<4x4xi32> into vector<4x4xi32> } : vector<4x4x4xi1> -> vector<4x4xi32>
    %2 = vector.extract_strided_slice %1 {offsets = [0, 0], sizes = [4, 1], strides = [1, 1]} : vector<4x4xi32> to vector<4x1xi32>
    return %2 : vector<4x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.lower_contraction
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
