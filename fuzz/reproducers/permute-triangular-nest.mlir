module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-loop-permutation{permutation-map=1,0})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1, 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi32>, %arg1: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    affine.for %arg2 = 0 to 6 {
      affine.for %arg3 = 0 to 2 {
        %0 = affine.load %arg0[0] : memref<2xi32>
        affine.store %0, %arg1[%c0, %c0] : memref<2x2xi32>
        %1 = affine.load %arg1[%c0 + 1, %arg3] : memref<2x2xi32>
        affine.store %1, %arg0[%c0] : memref<2xi32>
      }
    }
    return
  }
}
