module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-math-algebraic-simplification)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -2147483648>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32) -> i32 {
    %c-3_i32 = arith.constant -3 : i32
    %0 = math.ipowi %arg0, %c-3_i32 : i32
    return %0 : i32
  }
}
