module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = ["arm-sme-vector-legalization"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<3x2xf64>, %arg1: memref<2x3xf64>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f64
    %0 = vector.transfer_read %arg0[%c0, %c0], %cst {in_bounds = [true, true]} : memref<3x2xf64>, vector<3x[2]xf64>
    %1 = vector.transpose %0, [1, 0] : vector<3x[2]xf64> to vector<[2]x3xf64>
    vector.transfer_write %1, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<[2]x3xf64>, memref<2x3xf64>
    return
  }
}
