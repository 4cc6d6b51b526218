module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-transfer-flatten-patterns)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<1x2xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c1, %c1 : vector<1x2xi1>
    vector.mask %0 { vector.transfer_write %cst, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<1x2xf32>, memref<2x2xf32> } : vector<1x2xi1>
    return
  }
}
