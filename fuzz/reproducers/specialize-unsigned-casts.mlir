#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(linalg-specialize-generic-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -27>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<1x1x1xi64>) -> tensor<1x1x1xi64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<1x1x1xi32>, tensor<1x1x1xi32>) outs(%arg2 : tensor<1x1x1xi64>) {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.extui %in_0 : i32 to i64
      %3 = arith.muli %1, %2 : i64
      %4 = arith.addi %out, %3 : i64
      linalg.yield %4 : i64
    } -> tensor<1x1x1xi64>
    return %0 : tensor<1x1x1xi64>
  }
}
