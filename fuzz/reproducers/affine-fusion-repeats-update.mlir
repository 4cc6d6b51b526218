module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-fusion)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1xi32>, %arg1: memref<1xi32>) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg2 = 0 to 1 {
      %0 = affine.load %arg0[%c0] : memref<1xi32>
      %1 = arith.addi %c1_i32, %0 : i32
      affine.store %1, %arg1[%c0] : memref<1xi32>
      %2 = affine.load %arg1[%c0] : memref<1xi32>
      affine.store %2, %arg0[%arg2] : memref<1xi32>
    }
    affine.for %arg2 = 0 to 1 {
      affine.for %arg3 = 0 to 1 {
        %0 = affine.load %arg0[%arg3] : memref<1xi32>
        affine.store %0, %arg1[%c0] : memref<1xi32>
      }
    }
    return
  }
}
