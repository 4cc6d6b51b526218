module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = ["convert-vector-to-arm-sme"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: -1.0, 0.0>},
    {argument = 1, values = array<f64: 1.0, 1.0, 1.0, 1.0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xf64>, %arg1: memref<2x2xf64>) {
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c0] : memref<2xf64>, vector<[2]xf64>
    %1 = vector.outerproduct %0, %0 : vector<[2]xf64>, vector<[2]xf64>
    vector.store %1, %arg1[%c0, %c0] : memref<2x2xf64>, vector<[2]x[2]xf64>
    return
  }
}
