module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "arith-int-range-narrowing{int-bitwidths-supported=32}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -9>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32) -> index {
    %c7 = arith.constant 7 : index
    %0 = arith.index_cast %arg0 : i32 to index
    %1 = arith.remui %0, %c7 : index
    return %1 : index
  }
}
