module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-scalrep)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : vector<2xi32>
    %c1_i32 = arith.constant 1 : i32
    affine.vector_store %cst, %arg0[%c0] : memref<2xi32>, vector<2xi32>
    affine.store %c1_i32, %arg0[%c0] : memref<2xi32>
    return
  }
}
