module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-coalescing)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() {
    %cst = arith.constant 0.000000e+00 : f32
    affine.for %arg0 = 0 to 6 {
      affine.for %arg1 = 0 to 6 {
        %0 = affine.for %arg2 = 0 to 6 iter_args(%arg3 = %cst) -> (f32) {
          %cst_0 = arith.constant 1.000000e+00 : f32
          %1 = arith.subf %arg3, %cst_0 : f32
          affine.yield %1 : f32
        }
      }
    }
    return
  }
}
