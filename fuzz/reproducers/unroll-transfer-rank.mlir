module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-transfer-unrolling-patterns)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1x1xi32>, %arg1: i32, %arg2: memref<2x2x1xi32>) {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %arg1 : memref<1x1x1xi32>, vector<2x2x[4]xi32>
    vector.transfer_write %0, %arg2[%c0, %c0, %c0] : vector<2x2x[4]xi32>, memref<2x2x1xi32>
    return
  }
}
