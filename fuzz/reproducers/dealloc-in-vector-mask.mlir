module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "buffer-deallocation-pipeline"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<8xf32>, %arg1: vector<4xi1>) -> vector<4xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0], %cst {in_bounds = [true]} : memref<8xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    return %0 : vector<4xf32>
  }
}
