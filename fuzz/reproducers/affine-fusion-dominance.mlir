#map = affine_map<(d0) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-fusion)"],
  tilefuzz.inputs = [
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xi32>, %arg1: memref<2xi32>, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg3 = 0 to 2 step 2 {
      affine.store %c1_i32, %arg1[%c0] : memref<2xi32>
    }
    affine.for %arg3 = 0 to %arg2 {
      affine.for %arg4 = 0 to #map(%arg3) {
        affine.store %c1_i32, %arg0[%arg4, %c0] : memref<2x2xi32>
      }
    }
    return
  }
}
