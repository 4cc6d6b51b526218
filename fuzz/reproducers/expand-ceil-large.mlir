module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(math-expand-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 0x7FF8000000000000>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: f64) -> f64 {
    %0 = math.ceil %arg0 : f64
    return %0 : f64
  }
}
