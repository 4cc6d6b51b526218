module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-super-vectorize{virtual-vector-size=4})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<6xi32>) {
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 5 {
      affine.store %c1_i32, %arg0[%arg1] : memref<6xi32>
    }
    return
  }
}
