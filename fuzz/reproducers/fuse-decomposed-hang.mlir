#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-decompose-ops)",
    "func.func(test-linalg-elementwise-fusion-patterns{fuse-generic-ops})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xi32>) -> tensor<2x2xf32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x2xi32>) outs(%arg0 : tensor<2x2xf32>) {
    ^bb0(%in: i32, %out: f32):
      %1 = linalg.index 1 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.sitofp %2 : i32 to f32
      %4 = arith.sitofp %c1_i32 : i32 to f32
      %5 = arith.sitofp %in : i32 to f32
      %6 = arith.addf %4, %5 : f32
      %7 = arith.sitofp %c1_i32 : i32 to f32
      %8 = arith.addf %6, %7 : f32
      %9 = arith.addf %8, %3 : f32
      linalg.yield %9 : f32
    } -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
