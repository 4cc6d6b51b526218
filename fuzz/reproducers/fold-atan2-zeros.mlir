module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "arith-int-range-narrowing"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = math.atan2 %cst, %cst : f32
    return %0 : f32
  }
}
