module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-parallelize)",
    "func.func(affine-loop-fusion)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xf32>, %arg1: memref<2x2xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    affine.for %arg2 = 0 to 2 step 2 {
      affine.for %arg3 = 0 to 2 {
        affine.store %cst, %arg0[%c0, %c0] : memref<2x2xf32>
      }
      affine.for %arg3 = 0 to 2 {
        %0 = affine.load %arg0[%c0, %c0 * 2] : memref<2x2xf32>
        affine.store %0, %arg1[%c0 + 1, %c0 + 1] : memref<2x2xf32>
      }
    }
    return
  }
}
