module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-scalar-vector-transfer-lowering)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 2>},
    {argument = 2, values = array<i64: 1>},
    {argument = 3, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1xf32>, %arg1: f32, %arg2: memref<1x2x2xf32>, %arg3: memref<f32>) -> vector<2x2xf32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg1 : memref<1xf32>, vector<f32>
    memref.store %arg1, %arg0[%c0] : memref<1xf32>
    %1 = vector.transfer_read %arg2[%c0, %c0, %c0], %arg1 : memref<1x2x2xf32>, vector<2x2xf32>
    vector.transfer_write %0, %arg3[] : vector<f32>, memref<f32>
    return %1 : vector<2x2xf32>
  }
}
