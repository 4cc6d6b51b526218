module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-arith-emulate-wide-int{function-prefix=kernel})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -2762655604735791268>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i64) -> index {
    %0 = arith.index_cast %arg0 : i64 to index
    return %0 : index
  }
}
