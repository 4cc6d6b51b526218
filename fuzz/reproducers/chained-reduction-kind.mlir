module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-chained-reduction-folding-patterns)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<1xi32>) -> i32 {
    %c8_i32 = arith.constant 8 : i32
    %0 = vector.reduction <mul>, %arg0, %c8_i32 : vector<1xi32> into i32
    %1 = vector.reduction <add>, %arg0, %0 : vector<1xi32> into i32
    return %1 : i32
  }
}
