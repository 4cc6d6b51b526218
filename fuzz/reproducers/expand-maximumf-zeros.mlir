#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(arith-expand)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<f64: 0.0, 8.015371322631836, -0.0, -20.0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x1xf32>, %arg1: tensor<2x2x1xf32>) -> tensor<2x2x1xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = linalg.fill ins(%cst : f32) outs(%arg0 : tensor<2x2x1xf32>) -> tensor<2x2x1xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<2x2x1xf32>) outs(%arg1 : tensor<2x2x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = arith.maximumf %in, %out : f32
      linalg.yield %2 : f32
    } -> tensor<2x2x1xf32>
    return %1 : tensor<2x2x1xf32>
  }
}
