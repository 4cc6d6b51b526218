module attributes {
  tilefuzz.version = 1,
  tilefuzz.entry = "f",
  tilefuzz.schedule = [
    "math-expand-ops"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -9>},
    {argument = 1, values = array<i64: -7>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.target = "host"
} {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
    %0 = math.clampf %arg0 to [%arg1, %arg2] : f32
    return %0 : f32
  }
}
