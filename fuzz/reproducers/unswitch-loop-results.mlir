#set = affine_set<(d0, d1) : (d0 mod 2 >= 0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-affine-loop-unswitch)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %cst_0) -> (f32) {
      affine.if #set(%c0, %c0) {
        affine.store %cst, %arg0[%c0] : memref<2xf32>
      }
      affine.yield %arg2 : f32
    }
    affine.store %0, %arg0[%c0] : memref<2xf32>
    return
  }
}
