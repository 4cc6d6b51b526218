#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<4x1xf32>, %arg1: memref<1x2xf32>) -> f32 {
    %cst = arith.constant dense<1.000000e+00> : vector<4x[4]xf32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = vector.transfer_read %arg1[%c0, %c0], %cst_0 : memref<1x2xf32>, vector<1x[4]xf32>
    %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %0, %cst : vector<4x1xf32>, vector<1x[4]xf32> into vector<4x[4]xf32>
    %2 = vector.extract %1[0, 0] : f32 from vector<4x[4]xf32>
    return %2 : f32
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.lower_contraction lowering_strategy = parallelarith
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
