#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 1>, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, shape = array<i64: 1>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"]
} {
  func.func @kernel(%arg0: tensor<?xf64>, %arg1: tensor<f64>, %arg2: tensor<?xf32>) -> (tensor<?xf32>, tensor<?xf64>) {
    %cst = arith.constant 1.000000e+00 : f32
    %0 = linalg.fill {target1} ins(%cst : f32) outs(%arg2 : tensor<?xf32>) -> tensor<?xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg1 : tensor<f64>) outs(%arg0 : tensor<?xf64>) attrs =  {target0} {
    ^bb0(%in: f64, %out: f64):
      linalg.yield %in : f64
    } -> tensor<?xf64>
    return %0, %1 : tensor<?xf32>, tensor<?xf64>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        transform.structured.vectorize %0 vector_sizes [13] : !transform.any_op
        %1 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops = transform.structured.tile_using_for %1 tile_sizes [[1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield
    }
  }
}
