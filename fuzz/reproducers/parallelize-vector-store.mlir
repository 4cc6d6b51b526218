module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-parallelize)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<7x7xi32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : vector<2xi32>
    affine.for %arg1 = 0 to 6 {
      affine.vector_store %cst, %arg0[%c0, %arg1] : memref<7x7xi32>, vector<2xi32>
    }
    return
  }
}
