module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-loop-permutation{permutation-map=1,0})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 27, 20>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<9x9xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    affine.for %arg1 = 1 to 8 {
      affine.for %arg2 = 0 to 8 {
        %0 = memref.load %arg0[%arg1, %c1] : memref<9x9xi32>
        affine.store %0, %arg0[%c0 + %arg2, -%arg2 + 8] : memref<9x9xi32>
      }
    }
    return
  }
}
