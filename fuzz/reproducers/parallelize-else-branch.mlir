#set = affine_set<(d0, d1) : (d0 - 2 >= 0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-parallelize)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<3xi32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 4 step 3 {
      affine.if #set(%arg1, %c0) {
        %0 = affine.load %arg0[%c2] : memref<3xi32>
        affine.store %0, %arg0[%c0] : memref<3xi32>
      } else {
        affine.store %c1_i32, %arg0[%c2] : memref<3xi32>
      }
    }
    return
  }
}
