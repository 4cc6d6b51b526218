#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize{top-down=false}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<4xf32>, %arg1: tensor<4x2xf32>, %arg2: tensor<4xf32>) -> tensor<4x2xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<1xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %cst_0 {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
    %1 = vector.insert_strided_slice %0, %0 {offsets = [0], strides = [1]} : vector<4xf32> into vector<4xf32>
    %2 = vector.insert_strided_slice %cst, %1 {offsets = [2], strides = [1]} : vector<1xf32> into vector<4xf32>
    %3 = vector.extract_strided_slice %2 {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
    %4 = vector.insert_strided_slice %3, %2 {offsets = [2], strides = [1]} : vector<2xf32> into vector<4xf32>
    %5 = vector.transfer_write %4, %arg2[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<4xf32>) outs(%arg1 : tensor<4x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x2xf32>
    return %6 : tensor<4x2xf32>
  }
}
