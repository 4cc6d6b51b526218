#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(linalg-generalize-named-ops)",
    "func.func(test-linalg-elementwise-fusion-patterns{fuse-generic-ops})",
    "one-shot-bufferize{bufferize-function-boundaries}",
    "func.func(convert-linalg-to-parallel-loops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x2x2xi32>, %arg1: tensor<2x2xi32>) -> tensor<2x2x2x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<6> : tensor<2x2xi32>
    %0 = linalg.copy ins(%cst : tensor<2x2xi32>) outs(%arg1 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%0 : tensor<2x2xi32>) outs(%arg0 : tensor<2x2x2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<2x2x2x2xi32>
    return %1 : tensor<2x2x2x2xi32>
  }
}
