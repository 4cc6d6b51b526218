module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi32>) {
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 2 {
      %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %c1_i32) -> (i32) {
        %1 = arith.index_cast %arg2 : index to i32
        %2 = arith.addi %arg3, %1 : i32
        affine.yield %2 : i32
      }
      affine.store %0, %arg0[%arg1] : memref<2xi32>
    }
    return
  }
}
