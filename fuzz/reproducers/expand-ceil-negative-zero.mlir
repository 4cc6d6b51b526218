module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(math-expand-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: -0.5>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xf32>) {
    %c0 = arith.constant 0 : index
    %0 = affine.load %arg0[%c0] : memref<2xf32>
    %1 = math.ceil %0 : f32
    affine.store %1, %arg0[%c0] : memref<2xf32>
    return
  }
}
