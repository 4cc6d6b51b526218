module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(convert-vector-to-scf)",
    "flatten-memref"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1x2xi32>) {
    %cst = arith.constant dense<1> : vector<1x1x2xi32>
    %c0 = arith.constant 0 : index
    vector.transfer_write %cst, %arg0[%c0, %c0, %c0] : vector<1x1x2xi32>, memref<1x1x2xi32>
    return
  }
}
