#map = affine_map<(d0) -> (d0 + 2, 2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-super-vectorize{virtual-vector-size=2})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xi32>, %arg1: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg2 = 0 to %c0 {
      affine.for %arg3 = 0 to min #map(%arg2) {
        %0 = arith.index_cast %arg3 : index to i32
        affine.store %0, %arg1[%arg2 + 1, %c0 + 1] : memref<2x2xi32>
      }
    }
    affine.for %arg2 = 0 to 2 {
      affine.store %c1_i32, %arg0[%c0, %arg2] : memref<2x2xi32>
    }
    return
  }
}
