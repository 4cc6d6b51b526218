module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-fusion)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2, 3>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%t: memref<3xi32>, %y: memref<3xi32>) {
    %one = arith.constant 1 : i32
    affine.for %i = 0 to 3 {
      affine.store %one, %y[%i] : memref<3xi32>
      affine.store %one, %t[1] : memref<3xi32>
    }
    affine.for %i = 1 to 3 {
      %v = affine.load %t[2] : memref<3xi32>
      affine.store %v, %y[0] : memref<3xi32>
    }
    return
  }
}
