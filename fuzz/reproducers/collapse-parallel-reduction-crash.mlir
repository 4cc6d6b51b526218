module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-scf-parallel-loop-collapsing{collapsed-indices-0=0,1})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1xf32>, %arg1: f32, %arg2: memref<1x1xf32>) -> f32 {
    %cst = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = scf.parallel (%arg3, %arg4) = (%c0, %c0) to (%c1, %c1) step (%c1_0, %c1_0) init (%arg1) -> f32 {
      scf.reduce(%cst : f32) {
      ^bb0(%arg5: f32, %arg6: f32):
        scf.reduce.return %cst : f32
      }
    }
    return %0 : f32
  }
}
