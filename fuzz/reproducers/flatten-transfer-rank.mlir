module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "flatten-memref"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1x4xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<1x1x[4]xf32>
    %c0 = arith.constant 0 : index
    vector.transfer_write %cst, %arg0[%c0, %c0, %c0] : vector<1x1x[4]xf32>, memref<1x1x4xf32>
    return
  }
}
