module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-data-copy-generate)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<4xi32>) {
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 4 step 3 {
      affine.store %c1_i32, %arg0[%arg1] : memref<4xi32>
    }
    return
  }
}
