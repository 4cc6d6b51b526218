module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 0
} {
  func.func @kernel(%arg0: memref<1xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<5xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c1 : vector<5xi1>
    vector.compressstore %arg0[%c0], %0, %cst : memref<1xf32>, vector<5xi1>, vector<5xf32>
    return
  }
}
