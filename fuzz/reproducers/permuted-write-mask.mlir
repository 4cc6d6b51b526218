#map = affine_map<(d0, d1, d2) -> (d2, d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<2x1xf32>
    %c0 = arith.constant 0 : index
    %0 = vector.create_mask %c0, %c0 : vector<1x2xi1>
    %1 = vector.transfer_write %cst, %arg0[%c0, %c0, %c0], %0 {permutation_map = #map} : vector<2x1xf32>, tensor<2x2x2xf32>
    return %1 : tensor<2x2x2xf32>
  }
}
