module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(enable-arm-streaming{streaming-mode=streaming-locally})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 1.5>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: f64) -> bf16 {
    %0 = arith.truncf %arg0 : f64 to bf16
    return %0 : bf16
  }
}
