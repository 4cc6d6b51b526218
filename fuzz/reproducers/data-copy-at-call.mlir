module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-data-copy-generate)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<3xf32>, %arg1: f32) {
    %cst = arith.constant 1.000000e+00 : f32
    affine.store %cst, %arg0[2] : memref<3xf32>
    call @outlined(%arg1, %arg0) : (f32, memref<3xf32>) -> ()
    return
  }
  func.func private @outlined(%arg0: f32, %arg1: memref<3xf32>) {
    return
  }
}
