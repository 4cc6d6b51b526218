#map = affine_map<(d0, d1, d2) -> (d2, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-data-layout-propagation)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<5x5xf32>, %arg1: tensor<?x5x5x1xf32>) -> tensor<?x5x5x1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : tensor<5x5xf32>) outs(%arg0 : tensor<5x5xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<5x5xf32>
    %pack = linalg.pack %0 inner_dims_pos = [0, 1] inner_tiles = [5, 1] into %arg1 : tensor<5x5xf32> -> tensor<?x5x5x1xf32>
    return %pack : tensor<?x5x5x1xf32>
  }
}
