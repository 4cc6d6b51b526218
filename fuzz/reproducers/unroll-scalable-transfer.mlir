module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-transfer-unrolling-patterns)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x8xi32>) {
    %cst = arith.constant dense<1> : vector<2x[4]xi32>
    %c0 = arith.constant 0 : index
    vector.transfer_write %cst, %arg0[%c0, %c0] : vector<2x[4]xi32>, memref<1x8xi32>
    return
  }
}
