#map = affine_map<(d0, d1, d2) -> (d1, d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(convert-vector-to-scf)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.create_mask %c1, %c2 : vector<2x2xi1>
    %1 = vector.transfer_read %arg0[%c0, %c0, %c0], %c0_i32, %0 {permutation_map = #map} : memref<2x2x2xi32>, vector<2x2xi32>
    vector.transfer_write %1, %arg0[%c0, %c0, %c0] {permutation_map = #map} : vector<2x2xi32>, memref<2x2x2xi32>
    return
  }
}
