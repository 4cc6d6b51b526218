module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "int-range-optimizations"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> i64 {
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c2_i64 = arith.constant 2 : i64
    %0 = arith.ceildivsi %c-9223372036854775808_i64, %c2_i64 : i64
    return %0 : i64
  }
}
