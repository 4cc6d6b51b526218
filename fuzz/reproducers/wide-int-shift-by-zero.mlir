module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-arith-emulate-wide-int{function-prefix=kernel})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -9223372036854775808>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i64) -> i64 {
    %c7_i64 = arith.constant 7 : i64
    %0 = arith.andi %arg0, %c7_i64 : i64
    %1 = arith.shrui %arg0, %0 : i64
    return %1 : i64
  }
}
