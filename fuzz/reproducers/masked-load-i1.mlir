#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"]
} {
  func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi1>, %arg2: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg0 : tensor<1x1xi1>, tensor<1x1xi32>) outs(%arg2 : tensor<1x1xi32>) attrs =  {target1} {
    ^bb0(%in: i1, %in_0: i32, %out: i32):
      %1 = arith.select %in, %c1_i32, %in_0 : i32
      linalg.yield %1 : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [1, [1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        transform.structured.vectorize %tiled_linalg_op vector_sizes [1, [4]] : !transform.any_op
      }
      transform.yield
    }
  }
}
