#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<8xi32>) {
    %cst = arith.constant dense<1> : vector<[4]x[4]xi32>
    %cst_0 = arith.constant dense<1> : vector<[4]xi32>
    %c0 = arith.constant 0 : index
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %cst_0 : vector<[4]x[4]xi32>, vector<[4]xi32> into vector<[4]xi32>
    vector.transfer_write %0, %arg0[%c0] {in_bounds = [true]} : vector<[4]xi32>, memref<8xi32>
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.apply_patterns to %arg0 {
        transform.apply_patterns.vector.lower_contraction lowering_strategy = dot
      } : !transform.any_op
      transform.yield 
    }
  }
}
