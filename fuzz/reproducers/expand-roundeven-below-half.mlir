module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(math-expand-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 0.4999999701976776>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: f32) -> f32 {
    %0 = math.roundeven %arg0 : f32
    return %0 : f32
  }
}
