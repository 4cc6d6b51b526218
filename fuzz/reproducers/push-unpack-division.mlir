#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(test-linalg-data-layout-propagation)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>},
    {argument = 3, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x1xi32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x1xf32>, %arg3: tensor<2x1xi32>) -> tensor<2x1xi32> {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant 0.000000e+00 : f32
    %0 = linalg.fill {target0} ins(%cst : f32) outs(%arg2 : tensor<2x1xf32>) -> tensor<2x1xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<2x1xf32>) outs(%arg3 : tensor<2x1xi32>) {
    ^bb0(%in: f32, %out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<2x1xi32>
    %2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%1, %arg0 : tensor<2x1xi32>, tensor<2x1xi32>) outs(%arg1 : tensor<2x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %3 = arith.divsi %in, %in_0 : i32
      linalg.yield %3 : i32
    } -> tensor<2x1xi32>
    return %2 : tensor<2x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.pack %0 packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
