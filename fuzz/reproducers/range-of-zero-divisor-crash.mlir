module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-coalescing)",
    "func.func(arith-unsigned-when-equivalent)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi32>) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 5 {
      affine.for %arg2 = 0 to 0 {
        affine.store %c1_i32, %arg0[%c0] : memref<2xi32>
      }
    }
    return
  }
}
