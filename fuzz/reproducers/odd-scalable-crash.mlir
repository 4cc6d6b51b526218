module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x1x1xi32>) {
    %cst = arith.constant dense<1> : vector<2x1x[12]xi32>
    %c0 = arith.constant 0 : index
    vector.transfer_write %cst, %arg0[%c0, %c0, %c0] : vector<2x1x[12]xi32>, memref<2x1x1xi32>
    return
  }
}
