#map = affine_map<(d0, d1, d2, d3) -> (d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "one-shot-bufferize{bufferize-function-boundaries}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1xi32>, %arg1: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.fill ins(%c1_i32 : i32) outs(%arg0 : tensor<1xi32>) -> tensor<1xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%0 : tensor<1xi32>) outs(%arg1 : tensor<2x2x2xi32>) attrs =  {target0} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<2x2x2xi32>
    return %1 : tensor<2x2x2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1, 1, 0] {use_forall} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
