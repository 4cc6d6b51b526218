#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> vector<2x2x3xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<3x3xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<2x3xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<2x3xf32>
    %0 = vector.constant_mask [1, 2, 1] : vector<3x2x3xi1>
    %1 = vector.mask %0 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %cst_1 : vector<3x3xf32>, vector<2x3xf32> into vector<2x3xf32> } : vector<3x2x3xi1> -> vector<2x3xf32>
    %2 = vector.broadcast %1 : vector<2x3xf32> to vector<2x2x3xf32>
    return %2 : vector<2x2x3xf32>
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
