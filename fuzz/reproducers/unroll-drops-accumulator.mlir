module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-unrolling-patterns)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<4xi32>, %arg1: i32) -> i32 {
    %0 = vector.reduction <add>, %arg0, %arg1 : vector<4xi32> into i32
    return %0 : i32
  }
}
