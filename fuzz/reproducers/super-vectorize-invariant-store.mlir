module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-super-vectorize{virtual-vector-size=2,2})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant dense<1.000000e+00> : vector<1xf32>
    affine.for %arg1 = 0 to 0 {
      affine.for %arg2 = 2 to 4 {
        affine.store %cst, %arg0[%c0] : memref<2xf32>
      }
    }
    affine.vector_store %cst_0, %arg0[%c0] : memref<2xf32>, vector<1xf32>
    return
  }
}
