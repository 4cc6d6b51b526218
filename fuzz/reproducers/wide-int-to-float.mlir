module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-arith-emulate-wide-int{function-prefix=kernel})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 355488278567739596>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i64) -> f32 {
    %0 = arith.uitofp %arg0 : i64 to f32
    return %0 : f32
  }
}
