module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(math-expand-ops)",
    "arith-int-range-narrowing{int-bitwidths-supported=8,16,32}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 0x7FF8000000000000>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: f32) -> f32 {
    %0 = math.roundeven %arg0 : f32
    return %0 : f32
  }
}
