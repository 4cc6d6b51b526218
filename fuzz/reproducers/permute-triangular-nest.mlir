#map = affine_map<(d0) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-loop-permutation{permutation-map=1,0})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi32>) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 4 step 3 {
      affine.for %arg2 = 0 to #map(%arg1) {
        affine.store %c1_i32, %arg0[%c0] : memref<2xi32>
      }
    }
    return
  }
}
