#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x5xf32>, %arg1: memref<1x1x5xf32>) {
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg1 : memref<1x1x5xf32>) outs(%arg0 : memref<1x5xf32>) attrs =  {target0} {
    ^bb0(%in: f32, %out: f32):
      %0 = arith.addf %out, %in : f32
      linalg.yield %0 : f32
    }
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops:3 = transform.structured.tile_using_for %0 tile_sizes [1, 1, [3]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
        transform.structured.vectorize %tiled_linalg_op vector_sizes [1, 2, [4]] : !transform.any_op
      }
      transform.yield 
    }
  }
}
