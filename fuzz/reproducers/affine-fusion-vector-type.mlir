module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-fusion)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<5xi32>, %arg1: memref<5xi32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : vector<1xi32>
    %c1_i32 = arith.constant 1 : i32
    %0 = affine.for %arg2 = 0 to 5 iter_args(%arg3 = %c1_i32) -> (i32) {
      %1 = affine.load %arg0[%c0] : memref<5xi32>
      affine.yield %1 : i32
    }
    affine.store %0, %arg1[4] : memref<5xi32>
    affine.for %arg2 = 0 to 5 step 2 {
      affine.vector_store %cst, %arg1[%c0] : memref<5xi32>, vector<1xi32>
      affine.for %arg3 = 0 to 5 {
        %1 = affine.load %arg0[%c0] : memref<5xi32>
        affine.store %1, %arg1[%c0] : memref<5xi32>
      }
    }
    return
  }
}
