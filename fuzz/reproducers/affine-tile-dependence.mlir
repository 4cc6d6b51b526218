module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-tile{tile-size=2})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -27, 20, -14, 7>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<6x6xi32>) {
    %c2 = arith.constant 2 : index
    affine.for %arg1 = 0 to 5 {
      affine.for %arg2 = 0 to 5 {
        %0 = affine.load %arg0[%arg2, %c2] : memref<6x6xi32>
        affine.store %0, %arg0[%arg1 + 1, %arg2] : memref<6x6xi32>
      }
    }
    return
  }
}
