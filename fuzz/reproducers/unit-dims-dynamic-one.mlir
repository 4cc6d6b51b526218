#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(linalg-fold-unit-extent-dims)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, shape = array<i64: 1, 1, 2>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x2xi32>, %arg1: tensor<?x1x2xi32>) -> tensor<?x1x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1x2xi32>) outs(%arg1 : tensor<?x1x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x1x2xi32>
    return %0 : tensor<?x1x2xi32>
  }
}
