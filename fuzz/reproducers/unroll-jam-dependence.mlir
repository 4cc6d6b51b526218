#set = affine_set<(d0, d1) : (-d0 + 2 >= 0, d1 mod 2 == 0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-unroll-jam{unroll-jam-factor=2})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<10x10xi32>, %arg1: memref<10xi32>) {
    affine.for %arg2 = 0 to 8 step 3 {
      affine.for %arg3 = 0 to 8 {
        %0 = affine.if #set(%arg2, %arg3) -> i32 {
          %1 = affine.load %arg1[%arg3] : memref<10xi32>
          affine.yield %1 : i32
        } else {
          %1 = affine.load %arg0[%arg2, %arg3 + 1] : memref<10x10xi32>
          %2 = affine.load %arg1[%arg3 + 2] : memref<10xi32>
          %3 = arith.addi %1, %2 : i32
          affine.yield %3 : i32
        }
        affine.store %0, %arg1[%arg3 + 2] : memref<10xi32>
      }
    }
    return
  }
}
