module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "arm-sme-vector-legalization",
    "loop-invariant-code-motion"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xf32>, %arg1: memref<1x1xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %c0 step %c1 {
      %0 = vector.transfer_read %arg0[%c0, %c0], %cst {in_bounds = [true, true]} : memref<2x2xf32>, vector<[4]x2xf32>
      %1 = vector.transpose %0, [1, 0] : vector<[4]x2xf32> to vector<2x[4]xf32>
      vector.transfer_write %1, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<2x[4]xf32>, memref<1x1xf32>
    }
    return
  }
}
