module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(math-expand-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 31>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32) -> bf16 {
    %0 = arith.sitofp %arg0 : i32 to bf16
    %1 = math.exp2 %0 : bf16
    return %1 : bf16
  }
}
