#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4, d5)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 256}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"]
} {
  func.func @kernel(%arg0: memref<1xf32>, %arg1: memref<1x1x1x1x1x2xf32>, %arg2: memref<1x1x1x1x1x2xf32>) {
    %cst = arith.constant 1.000000e+00 : f32
    linalg.fill {target1} ins(%cst : f32) outs(%arg0 : memref<1xf32>)
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg1 : memref<1x1x1x1x1x2xf32>) outs(%arg2 : memref<1x1x1x1x1x2xf32>) attrs =  {target0} {
    ^bb0(%in: f32, %out: f32):
      %0 = math.erf %in : f32
      linalg.yield %0 : f32
    }
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.interchange %0 iterator_interchange = [5, 3, 2, 4, 1, 0] : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops = transform.structured.tile_using_for %1 tile_sizes [0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        transform.structured.vectorize %tiled_linalg_op vector_sizes [2, 2, 2, 2, 1, 4] : !transform.any_op
        %2 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op_0, %loops_1 = transform.structured.tile_using_for %2 tile_sizes [[1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
