module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-parallelize{parallel-reductions})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xi32>, %arg1: memref<2xi32>) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %cst = arith.constant dense<1> : vector<2xi32>
    %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %c2_i32) -> (i32) {
      %1 = arith.xori %arg3, %c1_i32 : i32
      affine.yield %1 : i32
    }
    affine.store %0, %arg1[0] : memref<2xi32>
    affine.vector_store %cst, %arg0[%c0, %c0] : memref<2x2xi32>, vector<2xi32>
    return
  }
}
