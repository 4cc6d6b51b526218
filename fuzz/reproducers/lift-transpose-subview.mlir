module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "arm-sme-vector-legalization"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -27, 20>},
    {argument = 1, values = array<i64: -43, 5, -1, 19, 45, 22, -29, -26, 18, -41, -11, 24, -3, -32, 15, 40, 42, -47, -31, 25, 6, 36, -14, -4, -39, 13, -34, 23, 2, 35, -44, -27, 38, 46, -7, -30, 20, 17, -33, -28, -9, 37, 8, -10, -21, 12, -16, 42, -21, -28, 40, 11, -25, 18, 15, -32, -8, 30, -43, 23, 41, -17, 29, -22>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128},
    {svl = 256, vl = 128},
    {svl = 512, vl = 512},
    {svl = 1024, vl = 256},
    {svl = 2048, vl = 2048}]
} {
  func.func @kernel(%arg0: memref<2x1xf32>, %arg1: memref<64xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = vector.create_mask %c2, %c1 : vector<[4]x1xi1>
    %1 = vector.transfer_read %arg0[%c0, %c0], %cst, %0 {in_bounds = [true, true]} : memref<2x1xf32>, vector<[4]x1xf32>
    %2 = vector.transpose %1, [1, 0] : vector<[4]x1xf32> to vector<1x[4]xf32>
    %3 = vector.extract %2[0] : vector<[4]xf32> from vector<1x[4]xf32>
    vector.transfer_write %3, %arg1[%c0] {in_bounds = [true]} : vector<[4]xf32>, memref<64xf32>
    return
  }
}
