#set = affine_set<(d0, d1) : (d0 - 4 >= 0, d1 * -2 == 0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-data-copy-generate)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xf32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    affine.for %arg1 = 0 to %c1 {
      affine.if #set(%c0, %c0) {
        %0 = memref.load %arg0[%c0, %c0] : memref<2x2xf32>
        affine.store %0, %arg0[%c0, %c0] : memref<2x2xf32>
      } else {
        %0 = affine.load %arg0[%c0, %c0] : memref<2x2xf32>
        %1 = arith.addf %0, %cst : f32
        affine.store %1, %arg0[%c0, %c0] : memref<2x2xf32>
      }
    }
    return
  }
}
