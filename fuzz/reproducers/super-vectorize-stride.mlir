module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-super-vectorize{virtual-vector-size=2})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<7xi32>, %arg1: memref<7xi32>) {
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2 * 2] : memref<7xi32>
      affine.store %0, %arg1[%arg2] : memref<7xi32>
    }
    return
  }
}
