module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-fusion)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 2 {
      affine.store %c1_i32, %arg0[%c0, %arg1] : memref<2x2xi32>
    }
    affine.for %arg1 = 0 to 2 {
      %0 = affine.load %arg0[%arg1, %arg1] : memref<2x2xi32>
      %1 = arith.addi %0, %c1_i32 : i32
      affine.store %1, %arg0[%arg1, %arg1] : memref<2x2xi32>
    }
    return
  }
}
