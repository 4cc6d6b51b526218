module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(convert-vector-to-scf{target-rank=0})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x3xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<2x3xf32>
    %c0 = arith.constant 0 : index
    vector.transfer_write %cst, %arg0[%c0, %c0] : vector<2x3xf32>, memref<2x3xf32>
    return
  }
}
