module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 256}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"]
} {
  func.func @kernel(%arg0: vector<3x3x3xf32>, %arg1: memref<1x1x1xf32>, %arg2: memref<1x3x3xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<3x3xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<2x2x[4]xf32>
    %c0 = arith.constant 0 : index
    %dest, %accumulated_value = vector.scan <add>, %arg0, %cst {inclusive = false, reduction_dim = 2 : i64} : vector<3x3x3xf32>, vector<3x3xf32>
    %0 = vector.broadcast %accumulated_value : vector<3x3xf32> to vector<1x3x3xf32>
    vector.transfer_write %cst_0, %arg1[%c0, %c0, %c0] : vector<2x2x[4]xf32>, memref<1x1x1xf32>
    vector.transfer_write %0, %arg2[%c0, %c0, %c0] : vector<1x3x3xf32>, memref<1x3x3xf32>
    return
  }
}
