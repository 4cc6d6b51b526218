#map = affine_map<(d0, d1) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %cst = arith.constant dense<1> : vector<2xi32>
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.transfer_write %cst, %arg0[%c0, %c0] {permutation_map = #map} : vector<2xi32>, tensor<2x2xi32>
    %1 = vector.transfer_read %arg0[%c0, %c0], %c0_i32 {permutation_map = #map} : tensor<2x2xi32>, vector<2xi32>
    %2 = vector.transfer_write %1, %0[%c0, %c0] {permutation_map = #map} : vector<2xi32>, tensor<2x2xi32>
    return %2 : tensor<2x2xi32>
  }
}
