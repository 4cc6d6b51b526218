module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-math-algebraic-simplification)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 0xFFF0000000000000>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: f32) -> f32 {
    %cst = arith.constant 5.000000e-01 : f32
    %0 = math.powf %arg0, %cst : f32
    return %0 : f32
  }
}
