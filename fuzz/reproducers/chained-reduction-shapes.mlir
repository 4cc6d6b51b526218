#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> ()>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(test-vector-chained-reduction-folding-patterns)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<2xi32>, %arg1: vector<1x1xi32>) -> i32 {
    %0 = vector.reduction <add>, %arg0 : vector<2xi32> into i32
    %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction"], kind = #vector.kind<add>} %arg1, %arg1, %0 : vector<1x1xi32>, vector<1x1xi32> into i32
    return %1 : i32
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
