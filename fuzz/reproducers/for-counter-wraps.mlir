module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 2, 1, 11>, values = array<i64: -1, -4, -4, -2, -4, -3, -1, -4, -3, -3, -1, -2, -5, -2, -3, -3, -5, -3, -5, -2, -4, -3>},
    {argument = 1, shape = array<i64: 2, 1, 11>, values = array<i64: -2, -5, -5, -4, -4, -4, -2, -1, -4, -5, -2, -1, -1, -2, -5, -2, -2, -3, -2, -1, -5, -4>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x1x?xf32>, %arg1: memref<2x1x?xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<2x1x[4]xf32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 1.000000e+00 : f32
    %c-3 = arith.constant -3 : index
    %c-1 = arith.constant -1 : index
    %c4 = arith.constant 4 : index
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %cst_0 : memref<2x1x?xf32>, vector<2x1x[4]xf32>
    %1:2 = scf.for unsigned %arg2 = %c-3 to %c-1 step %c4 iter_args(%arg3 = %cst, %arg4 = %cst) -> (vector<2x1x[4]xf32>, vector<2x1x[4]xf32>) {
      %2 = arith.addf %arg3, %0 : vector<2x1x[4]xf32>
      scf.yield %2, %arg4 : vector<2x1x[4]xf32>, vector<2x1x[4]xf32>
    }
    vector.transfer_write %1#0, %arg1[%c0, %c0, %c0] : vector<2x1x[4]xf32>, memref<2x1x?xf32>
    return
  }
}
