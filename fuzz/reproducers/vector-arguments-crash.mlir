module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<2x2x2xi32>, %arg1: vector<2x2x2xi32>, %arg2: vector<3x3xf32>) -> vector<2x3x3xf32> {
    %0 = vector.broadcast %arg2 : vector<3x3xf32> to vector<2x3x3xf32>
    return %0 : vector<2x3x3xf32>
  }
}
