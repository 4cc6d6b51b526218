module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x8xf32>) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<1.000000e+00> : vector<4x[4]xf32>
    %cst_0 = arith.constant dense<3.000000e+00> : vector<4x[4]xf32>
    %c0_i32 = arith.constant 0 : i32
    %c7_i32 = arith.constant 7 : i32
    %0 = scf.for %arg1 = %c0_i32 to %c7_i32 step %c1_i32 iter_args(%arg2 = %cst) -> (vector<4x[4]xf32>)  : i32 {
      scf.yield %cst_0 : vector<4x[4]xf32>
    }
    %1 = math.acosh %0 : vector<4x[4]xf32>
    vector.transfer_write %1, %arg0[%c0, %c0] : vector<4x[4]xf32>, memref<1x8xf32>
    return
  }
}
